# Synthetic and model-labelled: what an agent says, and labels, in each language.
en:
  agent:
    - "Let me look up your reservation first."
    - "Perfect! Pushing the tag next."
  labels:
    - "Reset user password"
    - "Refund declined by the card issuer"
    - "São Paulo office closed on Monday"
    - "MIT license, no patent clause"
    - "Invoice total matches purchase order"
    - "Schema migration adds audit column"
de:
  agent:
    - "Einen Moment, ich suche Ihre Buchung heraus."
    - "Die Tests laufen, als Nächstes kommt das Deployment."
  labels:
    - "Rückerstattung von der Bank abgelehnt"
    - "Passwort des Benutzers zurückgesetzt"
    - "Flug nach Lissabon storniert"
    - "Timeout auf 30 Sekunden erhöht"
    - "Zwei offene Tickets zum Login gefunden"
    - "Fehlende Spalte verursacht Absturz"
fr:
  agent:
    - "Un instant, je cherche votre réservation."
    - "Les tests passent, je lance le déploiement."
  labels:
    - "Remboursement refusé par la banque"
    - "Mot de passe réinitialisé"
    - "Vol pour Lisbonne annulé"
    - "Timeout porté à 30 secondes"
    - "Deux tickets ouverts sur la connexion"
    - "Aucun fichier correspondant"
es:
  agent:
    - "Un momento, busco su reserva."
    - "Las pruebas pasan, sigo con el despliegue."
  labels:
    - "Reembolso rechazado por el banco"
    - "Contraseña del usuario restablecida"
    - "Vuelo a Lisboa cancelado"
    - "Timeout aumentado a 30 segundos"
    - "Dos tickets abiertos sobre el acceso"
    - "Falta una columna en pedidos"
pt:
  agent:
    - "Um momento, vou procurar a sua reserva."
    - "Os testes passaram, vou fazer o deploy."
  labels:
    - "Reembolso recusado pelo banco"
    - "Senha do usuário redefinida"
    - "Voo para Lisboa cancelado"
    - "Timeout aumentado para 30 segundos"
    - "Dois chamados abertos sobre login"
    - "Nenhum arquivo encontrado"
it:
  agent:
    - "Un attimo, cerco la sua prenotazione."
    - "I test passano, procedo con il rilascio."
  labels:
    - "Rimborso rifiutato dalla banca"
    - "Password dell'utente reimpostata"
    - "Volo per Lisbona annullato"
    - "Timeout portato a 30 secondi"
    - "Due ticket aperti sul login"
    - "Manca una colonna negli ordini"
nl:
  agent:
    - "Een ogenblik, ik zoek uw boeking op."
    - "De tests slagen, dus ik ga verder met uitrollen."
  labels:
    - "Terugbetaling geweigerd door de bank"
    - "Wachtwoord van gebruiker hersteld"
    - "Vlucht naar Lissabon geannuleerd"
    - "Timeout verhoogd naar 30 seconden"
    - "Twee open tickets over inloggen"
    - "Kolom ontbreekt in bestellingen"
pl:
  agent:
    - "Chwileczkę, szukam Pani rezerwacji."
    - "Testy przechodzą, więc zaczynam wdrożenie."
  labels:
    - "Bank odrzucił zwrot pieniędzy"
    - "Zresetowano hasło użytkownika"
    - "Anulowano lot do Lizbony"
    - "Zwiększono timeout do 30 sekund"
    - "Dwa otwarte zgłoszenia o logowaniu"
    - "Brakuje kolumny w tabeli"
sv:
  agent:
    - "Ett ögonblick, jag letar upp din bokning."
    - "Testerna går igenom, så jag driftsätter nu."
  labels:
    - "Banken nekade återbetalningen"
    - "Användarens lösenord återställt"
    - "Flyget till Lissabon avbokat"
    - "Höjde timeout till 30 sekunder"
    - "Två öppna ärenden om inloggning"
    - "Kolumn saknas i tabellen"
tr:
  agent:
    - "Bir saniye, rezervasyonunuzu arıyorum."
    - "Testler geçti, dağıtıma başlıyorum."
  labels:
    - "İade banka tarafından reddedildi"
    - "Kullanıcı parolası sıfırlandı"
    - "Lizbon uçuşu iptal edildi"
    - "Zaman aşımı 30 saniyeye çıkarıldı"
    - "Girişle ilgili iki kayıt bulundu"
    - "Tabloda bir kolon eksik"
id:
  agent:
    - "Sebentar, saya cari pesanan Anda."
    - "Semua tes lulus, jadi saya lanjut dengan rilis."
  labels:
    - "Pengembalian dana ditolak oleh bank"
    - "Kata sandi pengguna diatur ulang"
    - "Penerbangan ke Lisbon dibatalkan"
    - "Batas waktu dinaikkan menjadi 30 detik"
    - "Dua tiket terbuka tentang login"
    - "Kolom hilang pada tabel pesanan"
ru:
  agent:
    - "Минуту, я найду ваше бронирование."
    - "Тесты проходят, начинаю развёртывание."
  labels:
    - "Банк отклонил возврат средств"
    - "Пароль пользователя сброшен"
    - "Рейс в Лиссабон отменён"
    - "Timeout увеличен до 30 секунд"
    - "Два открытых тикета про вход"
    - "В таблице нет колонки"
ja:
  agent:
    - "少々お待ちください。ご予約をお調べします。"
    - "テストが通ったのでデプロイします。"
  labels:
    - "銀行が返金を拒否"
    - "パスワードをリセットした"
    - "リスボン行きの便を取消"
    - "timeoutを30秒に延長"
    - "予約変更完了"
    - "注文テーブルに列がない"
zh:
  agent:
    - "请稍等，我来查询您的预订。"
    - "测试通过了，接下来开始部署。"
  labels:
    - "银行拒绝了退款"
    - "已重置用户密码"
    - "已取消飞往里斯本的航班"
    - "将 timeout 调整为30秒"
    - "找到两个关于登录的工单"
    - "订单表缺少一列"
ko:
  agent:
    - "잠시만요, 예약을 조회하겠습니다."
    - "테스트가 통과했으니 배포를 시작합니다."
  labels:
    - "은행이 환불을 거절함"
    - "사용자 비밀번호 재설정 완료"
    - "리스본행 항공편 취소"
    - "timeout을 30초로 변경"
    - "로그인 관련 티켓 2건 발견"
    - "주문 테이블에 열 누락"
ar:
  agent:
    - "لحظة من فضلك، سأبحث عن حجزك."
    - "نجحت الاختبارات، وسأبدأ النشر."
  labels:
    - "رفض البنك استرداد المبلغ"
    - "تمت إعادة تعيين كلمة المرور"
    - "تم إلغاء الرحلة إلى لشبونة"
    - "زيادة المهلة إلى 30 ثانية"
    - "تذكرتان مفتوحتان حول الدخول"
    - "عمود مفقود في جدول الطلبات"
