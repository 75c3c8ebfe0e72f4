id: PTO-AVS-AGU-SDI-ALIAS-001
summary: "SDI: routing, aliasing, nowhere, every code"
instruction: SDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xf8c4e5cee0e579db], u: [28, 29, 30, 0x670], memory: {0x6b0: 8beea604838977f7}}
    run: sdi t#4, [u#4, 8]
    expect: {memory: {0x6b0: db79e5e0cee5c4f8}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6e8], u: [28, 29, 30, 0x4779977c378b543d], memory: {0x688: fd450c8cba1d258a}}
    run: sdi u#4, [t#4, -12]
    expect: {memory: {0x688: 3d548b377c977947}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xb38, memory: {0xaf0: b7d35107277d2d54}}
    run: sdi x3, [x3, -9]
    expect: {memory: {0xaf0: 380b000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x9f0, memory: {0x980: 1f1d9d4300a66978}}
    run: sdi zero, [a0, -14]
    expect: {memory: {0x980: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x911afe7fe8d84c2c, memory: {0x928: 57148e2db3e4aec2}}
    run: sdi a0, [zero, 0x125]
    expect: {memory: {0x928: 2c4cd8e87ffe1a91}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x1ec291b6b2b33cda, a0: 0xa2d0d604f53c205a, a1: 0x14adb1f583d1f97e, a2: 0xa2581c24712d07d7, a3: 0x295dc6c104761af1, a4: 0x18562947b3cbdb7, a5: 0xcb44f42e5a7517eb, a6: 0xb31681654c914b6c, a7: 0xafa96b1075b2fcdf, ra: 0x4b19d259dce82b8, s0: 0xe323f3005703db41, s1: 0xb10, s2: 0x4a0, s3: 0x9b0, s4: 0x908, s5: 0xffffffffffffc918, s6: 0x4a90, s7: 0x430, s8: 0x618, x0: 0x6b0, x1: 0x550, x2: 0x6e8, x3: 0xaa8, memory: {0x480: 251efde7e9195881, 0x4a0: 73a75d7c473cf55e, 0x5a0: 11c142351335158b, 0x5c0: 736de9feaa4b10bd, 0x6c8: 3946c2923f039018, 0x728: eb2c8f2f538dc2b4, 0x900: 2f947c4d644c7a9d, 0x910: 0144cc4c04fc7c29, 0x9b8: c786d4e67601448e, 0xa88: cbdffbd10f772ee0 675a8cc67e5cf4b4, 0xac0: 99ad59f2d7b2320b}}
    run: |
      sdi zero, [s1, -10]
      sdi sp, [s2, 0]
      sdi a0, [s3, 1]
      sdi a1, [s4, -1]
      sdi a2, [s5, 0x7ff]
      sdi a3, [s6, -0x800]
      sdi a4, [s7, 10]
      sdi a5, [s8, -11]
      sdi a6, [x0, 3]
      sdi a7, [x1, 10]
      sdi ra, [x2, 8]
      sdi s0, [x3, -4]
    expect: {memory: {0x480: b7bd3c7b94628501, 0x4a0: da3cb3b2b691c21e, 0x5a0: dffcb275106ba9af, 0x5c0: eb17755a2ef444cb, 0x6c8: 6c4b914c658116b3, 0x728: b882ce9d259db104, 0x900: 7ef9d183f5b1ad14, 0x910: d7072d71241c58a2, 0x9b8: 5a203cf504d6d0a2, 0xa88: 41db035700f323e3 f11a7604c1c65d29, 0xac0: 0000000000000000}}
  - name: turns 12 to 23
    given: {sp: 0x810, a0: 0x950, a1: 0x5b8, a2: 0x7c8, a3: 0x6c0, a4: 0x5b8, a5: 0x7d8, a6: 0x530, a7: 0x7e0, ra: 0x550, s0: 0xa50, s1: 0xd76eaa6f924fd55e, s2: 0x4bdbba7e1d93616, s3: 0x298a16229a086b8b, s4: 0xb20659d079efa8ff, s5: 0xcf693fccf320cbce, s6: 0xc0e888d8f960ecd3, s7: 0x31653283bf56e0e9, s8: 0x86e2b21b533f6cb8, x0: 0x157118f7fa6ef6a1, x1: 0xd3e45c3960ee5bfd, x2: 0x95d99dcc046d87e2, x3: 0xce29e58940cc8e93, memory: {0x510: 3719977db9a1890f, 0x540: ffda67b166730aee, 0x5c8: 7f9e35a4feca641a, 0x630: 1d8772e860ef08b4, 0x720: 8fb8a35cc5c887a8, 0x770: 8b40cb6cef8ea265, 0x7c8: 019251745d4ae549, 0x808: 47656873c49b2bc4, 0x970: 0f7632039f24d150, 0x9b0: 0b26e808c8fc9275, 0xa58: 0572f8f1643a605b}}
    run: |
      sdi s1, [zero, 0x12e]
      sdi s2, [sp, -9]
      sdi s3, [a0, 12]
      sdi s4, [a1, 15]
      sdi s5, [a2, 8]
      sdi s6, [a3, 12]
      sdi s7, [a4, 2]
      sdi s8, [a5, -13]
      sdi x0, [a6, -4]
      sdi x1, [a7, -3]
      sdi x2, [ra, -2]
      sdi x3, [s0, 1]
    expect: {memory: {0x510: a1f66efaf7187115, 0x540: e2876d04cc9dd995, 0x5c8: e9e056bf83326531, 0x630: ffa8ef79d05906b2, 0x720: d3ec60f9d888e8c0, 0x770: b86c3f531bb2e286, 0x7c8: fd5bee60395ce4d3, 0x808: cecb20f3cc3f69cf, 0x970: 5ed54f926faa6ed7, 0x9b0: 8b6b089a22168a29, 0xa58: 938ecc4089e529ce}}
  - name: turns 24 to 26
    given: {t: [0x73bc5be58fe46c43, 0x6d0977f3163993fe, 0xdff2c895d88b9467], u: [28, 0x490, 0x510, 0x860], memory: {0x4b8: 57cbc4e196c3dd86, 0x520: 35c91b8951ae48b2, 0x858: 0b290b8459d85528}}
    run: sdi t#1, [u#2, 5]; sdi t#2, [u#3, 2]; sdi t#3, [u#4, -1]
    expect: {memory: {0x4b8: 436ce48fe55bbc73, 0x520: fe933916f377096d, 0x858: 67948bd895c8f2df}}
  - name: turns 27 to 29
    given: {t: [0x5f0, 0x7d8, 0xaa8, 0x52fcd7d98facf105], u: [0xf985f0f7ad013b53, 0xb6a5a76b3a6d3549], memory: {0x5f8: 858a9706beff03cb, 0x780: e5b30d38fa06dbd5, 0xaa0: 5fc36aeff9d72b97}}
    run: sdi t#4, [t#1, 1]; sdi u#1, [t#2, -11]; sdi u#2, [t#3, -1]
    expect: {memory: {0x5f8: 05f1ac8fd9d7fc52, 0x780: 533b01adf7f085f9, 0xaa0: 49356d3a6ba7a5b6}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x680], u: [0x980, 29, 0xb22034b63389f5c5, 0x7149b020bf72329d], memory: {0x618: 39d0e8323b963b4a, 0x9d0: ffc8415062a70a0c}}
    run: sdi u#3, [t#4, -13]; sdi u#4, [u#1, 10]
    expect: {memory: {0x618: c5f58933b63420b2, 0x9d0: 9d3272bf20b04971}}
