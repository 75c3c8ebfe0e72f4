id: PTO-AVS-SCALAR-DMA-OVERLAP-001
summary: "DMA: overlaps, routing, aliasing"
instruction: DMA
origin: avs fill, with the model's results
run: dma [a0], a1
expect: {}
cases:
- rule: Every byte is read before any is written
  given: {a0: 0x480}
  cases:
  - name: 1 bytes on
    given: {a1: 0x481, memory: {0x47e: 2dc13d6d781c63ce ed5249172c7b36c5 b72200da26d1afd8 625e67d024246798 cde5c883c5f7c3a4 1e7df6e6e4dda1db 3ad002726cff95d7 d2f9b6dea0e83f1c a5c9dd1b}}
    expect: {memory: {0x481: 3d6d781c63ceed52 49172c7b36c5b722 00da26d1afd8625e 67d024246798cde5 c883c5f7c3a41e7d f6e6e4dda1db3ad0 02726cff95d7d2f9 b6dea0e83f1ca5c9}}
  - name: 8 bytes on
    given: {a1: 0x488, memory: {0x47e: 4130a62e36dbd79c f242186f4106957f 955361492e21f8d5 11eb8e0cd82779c5 26858d2f9f477234 6cb366236b007c30 f2b41ef9cb6a18a6 2bae7e71ab47b844 4eda0f1d}}
    expect: {memory: {0x488: a62e36dbd79cf242 186f4106957f9553 61492e21f8d511eb 8e0cd82779c52685 8d2f9f4772346cb3 66236b007c30f2b4 1ef9cb6a18a62bae 7e71ab47b8444eda}}
  - name: 63 bytes on
    given: {a1: 0x4bf, memory: {0x47e: 855a2228b4e83782 c976d5e4fd141051 21f48b606f36f173 0abf784f0b968a79 0040916f696bedf8 8b74614397f00b13 ed013f284e517e79 e990b2d72fad872c ac006b9f}}
    expect: {memory: {0x4bf: 2228b4e83782c976 d5e4fd14105121f4 8b606f36f1730abf 784f0b968a790040 916f696bedf88b74 614397f00b13ed01 3f284e517e79e990 b2d72fad872cac}}
  - name: 0 bytes on
    given: {a1: 0x480, memory: {0x47e: bc5a39f7f8dd3f2e 4a8c672e17c0df4c 47bb54b0b68b9c54 ab08b7a52ee8d5c6 80d0539cbb6dd5ed 50c04eff8faf3833 4d1042776db60396 78a2ae0fd376c4a7 1f0088d1}}
  - name: "-1 bytes on"
    given: {a1: 0x47f, memory: {0x47e: 1ab5f5568cfd7d1a 32f06c53c73bfad0 59dc30c629547c4d eac5c009e437faf6 20b325655eee12fc 6b29b7c2a2543a16 d2fa60d2e4fd620e 60111a9324e4c5de 1da516f7}}
    expect: {memory: {0x47f: f5568cfd7d1a32f0 6c53c73bfad059dc 30c629547c4deac5 c009e437faf620b3 25655eee12fc6b29 b7c2a2543a16d2fa 60d2e4fd620e6011 1a9324e4c5de1da5}}
  - name: "-63 bytes on"
    given: {a1: 0x441, memory: {0x47e: 65b07405a80742bb bd6fd67a873eaf45 d1939561424cee36 f7e2e3b59bf08ac0 7a0efa52a3c9b301 27e3dd31778d5389 1ee94db38e89c1dc efc8330863fbfec7 bd015433}}
    expect: {memory: {0x441: 7405a80742bbbd6f d67a873eaf45d193 9561424cee36f7e2 e3b59bf08ac07a0e fa52a3c9b30127e3 dd31778d53891ee9 4db38e89c1dcefc8 330863fbfec7bd01}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x527], u: [28, 29, 30, 0x800], memory: {0x525: 3767d8901f8e9d56 a2d2889d8d02fd3d 1531f50b24897e24 660bf7ff1fecea11 d7625399efadfb61 c955aaafe3f10e34 af1abfdb78cc818e e42609f76f6f3d7e 90d8f326}}
    run: dma [t#4], u#4
    expect: {memory: {0x800: d8901f8e9d56a2d2 889d8d02fd3d1531 f50b24897e24660b f7ff1fecea11d762 5399efadfb61c955 aaafe3f10e34af1a bfdb78cc818ee426 09f76f6f3d7e90d8}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x8e1], u: [28, 29, 30, 0x498], memory: {0x496: baeb35ff735fcc06 a1963be2fb1c7c8d 3abaa3bd4d73e45b e4dd85fd37c29a7c 025c90c9f7416170 35c9fd50169f3d5f 62c15dfc2cac3afd 04b5af5ce68d6108 7bcd1a9f}}
    run: dma [u#4], t#4
    expect: {memory: {0x8e1: 35ff735fcc06a196 3be2fb1c7c8d3aba a3bd4d73e45be4dd 85fd37c29a7c025c 90c9f741617035c9 fd50169f3d5f62c1 5dfc2cac3afd04b5 af5ce68d61087bcd}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x60f, memory: {0x60d: 805f3b89141e563c b4042abb2a84f78b 64c1d4853082a0d0 8020ca31feb529b7 e4713a67d9cea1e1 d8afb63f13df7a8d a817d470a10fff5d 967355de659b70b0 86812798}}
    run: dma [x3], x3
