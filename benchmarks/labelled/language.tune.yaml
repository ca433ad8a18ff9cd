# Synthetic and model-labelled: what an agent says, and labels, in each language.
en:
  agent:
    - "I'll check why the nightly build is failing."
    - "Now the config. It should have the pool size."
  labels:
    - "Disk usage 97%"
    - "Found three type errors in parser.ts"
    - "Booked a table at Café de la Paix"
    - "Non-zero exit code from linker"
    - "Redis latency spike, p99 480 ms"
    - "Translated “Guten Morgen” for the greeting"
de:
  agent:
    - "Ich prüfe zuerst, warum der Build fehlschlägt."
    - "Jetzt schaue ich mir die Konfiguration an."
  labels:
    - "Drei Typfehler in parser.ts gefunden"
    - "Festplatte zu 97% voll"
    - "Datenbankverbindung fehlgeschlagen"
    - "Alle 41 Tests bestanden"
    - "Release v2.1 erfolgreich veröffentlicht"
    - "Cache geleert, Server neu gestartet"
fr:
  agent:
    - "Je vérifie d'abord pourquoi le build échoue."
    - "Regardons maintenant la configuration du serveur."
  labels:
    - "Trois erreurs de type dans parser.ts"
    - "Disque plein à 97 %"
    - "Connexion à la base impossible"
    - "Les 41 tests passent"
    - "Version 2.1 publiée sur npm"
    - "Cache vidé et serveur relancé"
es:
  agent:
    - "Primero voy a ver por qué falla la compilación."
    - "Ahora reviso la configuración del servidor."
  labels:
    - "Encontrados tres errores de tipo en parser.ts"
    - "Disco lleno al 97%"
    - "Falló la conexión a la base"
    - "Pasaron las 41 pruebas"
    - "Publicada la versión 2.1 en npm"
    - "Caché vaciada y servidor reiniciado"
pt:
  agent:
    - "Primeiro vou ver por que o build está falhando."
    - "Agora vou olhar a configuração do servidor."
  labels:
    - "Encontrou três erros de tipo em parser.ts"
    - "Disco com 97% de uso"
    - "Falha na conexão com o banco"
    - "Todos os 41 testes passaram"
    - "Versão 2.1 publicada no npm"
    - "Limpou o cache e reiniciou o servidor"
it:
  agent:
    - "Prima controllo perché la build fallisce."
    - "Adesso guardo la configurazione del server."
  labels:
    - "Trovati tre errori di tipo in parser.ts"
    - "Disco pieno al 97%"
    - "Connessione al database fallita"
    - "Superati tutti i 41 test"
    - "Pubblicata la versione 2.1 su npm"
    - "Cache svuotata e server riavviato"
nl:
  agent:
    - "Ik kijk eerst waarom de build mislukt."
    - "Nu bekijk ik de configuratie van de server."
  labels:
    - "Drie typefouten gevonden in parser.ts"
    - "Schijf voor 97% vol"
    - "Verbinding met database mislukt"
    - "Alle 41 tests geslaagd"
    - "Versie 2.1 gepubliceerd op npm"
    - "Cache geleegd en server herstart"
pl:
  agent:
    - "Najpierw sprawdzę, dlaczego kompilacja się nie udaje."
    - "Teraz przejrzę konfigurację serwera."
  labels:
    - "Znaleziono trzy błędy typów w parser.ts"
    - "Dysk zapełniony w 97%"
    - "Brak połączenia z bazą danych"
    - "Wszystkie 41 testów zaliczone"
    - "Opublikowano wersję 2.1 w npm"
    - "Wyczyszczono cache i zrestartowano serwer"
sv:
  agent:
    - "Jag kollar först varför bygget misslyckas."
    - "Nu tittar jag på serverns konfiguration."
  labels:
    - "Hittade tre typfel i parser.ts"
    - "Disken är full till 97%"
    - "Kunde inte ansluta till databasen"
    - "Alla 41 tester gick igenom"
    - "Publicerade version 2.1 på npm"
    - "Rensade cachen och startade om servern"
tr:
  agent:
    - "Önce derlemenin neden başarısız olduğuna bakıyorum."
    - "Şimdi sunucu ayarlarını inceleyeceğim."
  labels:
    - "parser.ts içinde üç tip hatası bulundu"
    - "Disk %97 dolu"
    - "Veritabanı bağlantısı kurulamadı"
    - "41 testin tamamı geçti"
    - "Sürüm 2.1 yayımlandı"
    - "Önbellek temizlendi, sunucu yeniden başlatıldı"
id:
  agent:
    - "Saya akan memeriksa dulu mengapa build gagal."
    - "Sekarang saya lihat konfigurasi server ini."
  labels:
    - "Menemukan tiga kesalahan tipe di parser.ts"
    - "Disk sudah terisi 97%"
    - "Koneksi ke basis data gagal"
    - "Semua 41 tes berhasil"
    - "Versi 2.1 diterbitkan di npm"
    - "Cache dibersihkan dan server dimulai ulang"
ru:
  agent:
    - "Сначала проверю, почему падает сборка."
    - "Теперь посмотрю настройки сервера."
  labels:
    - "Найдены три ошибки типов в parser.ts"
    - "Диск заполнен на 97%"
    - "Не удалось подключиться к базе"
    - "Все 41 тест пройдены"
    - "Версия 2.1 опубликована в npm"
    - "Кэш очищен, сервер перезапущен"
ja:
  agent:
    - "まずビルドが失敗する原因を確認します。"
    - "次にサーバーの設定を見てみます。"
  labels:
    - "parser.tsで型エラーを3件発見"
    - "ディスク使用率97%を確認"
    - "DB接続失敗"
    - "41件のテストに合格"
    - "v2.1をnpmに公開"
    - "キャッシュを消去して再起動"
zh:
  agent:
    - "我先看看构建为什么失败。"
    - "现在检查一下服务器的配置。"
  labels:
    - "在 parser.ts 中发现3个类型错误"
    - "磁盘使用率达97%"
    - "数据库连接失败"
    - "41个测试全部通过"
    - "已将 v2.1 发布到 npm"
    - "清除缓存并重启服务器"
ko:
  agent:
    - "먼저 빌드가 실패하는 이유를 확인하겠습니다."
    - "이제 서버 설정을 살펴보겠습니다."
  labels:
    - "parser.ts에서 타입 오류 3개 발견"
    - "디스크 사용률 97% 확인"
    - "데이터베이스 연결 실패"
    - "테스트 41개 모두 통과"
    - "v2.1을 npm에 배포"
    - "캐시 삭제 후 서버 재시작"
ar:
  agent:
    - "سأتحقق أولاً من سبب فشل البناء."
    - "الآن سأراجع إعدادات الخادم."
  labels:
    - "العثور على ثلاثة أخطاء في parser.ts"
    - "القرص ممتلئ بنسبة 97%"
    - "فشل الاتصال بقاعدة البيانات"
    - "نجحت جميع الاختبارات"
    - "نشر الإصدار 2.1 على npm"
    - "مسح الذاكرة وإعادة تشغيل الخادم"
