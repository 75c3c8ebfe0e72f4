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
    given: {a0: 0x911afe7fe8d84c2c, memory: {0x50: 57148e2db3e4aec2}}
    run: sdi a0, [zero, 10]
    expect: {memory: {0x50: 2c4cd8e87ffe1a91}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x70a97ca2abf753d2, a0: 0x1ec291b6b2b33cda, a1: 0xa2d0d604f53c205a, a2: 0x14adb1f583d1f97e, a3: 0xa2581c24712d07d7, a4: 0x295dc6c104761af1, a5: 0x18562947b3cbdb7, a6: 0xcb44f42e5a7517eb, a7: 0xb31681654c914b6c, ra: 0xafa96b1075b2fcdf, s0: 0x4b19d259dce82b8, s2: 0xb10, s3: 0x4a0, s4: 0x9b0, s5: 0x908, s6: 0xffffffffffffc918, s7: 0x4a90, s8: 0x430, x0: 0x618, x1: 0x6b0, x2: 0x550, x3: 0x6e8, memory: {0x480: 251efde7e9195881, 0x4a0: 73a75d7c473cf55e, 0x5a0: 11c142351335158b, 0x5c0: 736de9feaa4b10bd, 0x6c8: 3946c2923f039018, 0x728: eb2c8f2f538dc2b4, 0x900: 2f947c4d644c7a9d, 0x910: 0144cc4c04fc7c29, 0x9b8: c786d4e67601448e, 0xa90: 675a8cc67e5cf4b4, 0xac0: 99ad59f2d7b2320b}}
    run: |
      sdi sp, [s2, -10]
      sdi a0, [s3, 0]
      sdi a1, [s4, 1]
      sdi a2, [s5, -1]
      sdi a3, [s6, 0x7ff]
      sdi a4, [s7, -0x800]
      sdi a5, [s8, 10]
      sdi a6, [x0, -11]
      sdi a7, [x1, 3]
      sdi ra, [x2, 10]
      sdi s0, [x3, 8]
    expect: {memory: {0x480: b7bd3c7b94628501, 0x4a0: da3cb3b2b691c21e, 0x5a0: dffcb275106ba9af, 0x5c0: eb17755a2ef444cb, 0x6c8: 6c4b914c658116b3, 0x728: b882ce9d259db104, 0x900: 7ef9d183f5b1ad14, 0x910: d7072d71241c58a2, 0x9b8: 5a203cf504d6d0a2, 0xa90: f11a7604c1c65d29, 0xac0: d253f7aba27ca970}}
  - name: turns 11 to 21
    given: {sp: 0xaa8, a0: 0x9a0, a1: 0x4b8, a2: 0x918, a3: 0x7a8, a4: 0x760, a5: 0x750, a6: 0x4f0, a7: 0x7b0, ra: 0x4e0, s0: 0x718, s1: 0xe323f3005703db41, s2: 0x72ae8d4711d3b66, s3: 0xdd9e2246aa1f87d2, s4: 0x3e1cae5c7592fcc8, s5: 0x792a0a0060fb8aa5, s6: 0xbd66c9be44acaa36, s7: 0xbf56e0e9138110a6, s8: 0x533f6cb8ce257466, x0: 0x1f2f7bebb95d656d, x1: 0xf4c0500a71418cc7, x2: 0xfa695d5420f4d55c, memory: {0x460: 43a24344df8fb9bc, 0x4e8: 3b85f435ee192825, 0x510: 1bb2e2868a40cb6c, 0x720: 833265317f9e35a4, 0x740: 1d410417a384ed19, 0x768: d9182b36a1f66efa, 0x7d8: d3ec60f9d888e8c0, 0x808: cfcb20f3cc3f69cf, 0x910: 29568799de88a675, 0x970: 9f906bf4aa8a3f81, 0xa88: cbdffbd10f772ee0}}
    run: |
      sdi s1, [sp, -4]
      sdi s2, [a0, -6]
      sdi s3, [a1, -11]
      sdi s4, [a2, -1]
      sdi s5, [a3, 12]
      sdi s6, [a4, 15]
      sdi s7, [a5, -6]
      sdi s8, [a6, 4]
      sdi x0, [a7, -9]
      sdi x1, [ra, 1]
      sdi x2, [s0, 5]
    expect: {memory: {0x460: d2871faa46229edd, 0x4e8: c78c41710a50c0f4, 0x510: 667425ceb86c3f53, 0x720: a6108113e9e056bf, 0x740: 5cd5f420545d69fa, 0x768: 6d655db9eb7b2f1f, 0x7d8: 36aaac44bec966bd, 0x808: a58afb60000a2a79, 0x910: c8fc92755cae1c3e, 0x970: 663b1d71d4e82a07, 0xa88: 41db035700f323e3}}
  - name: turns 22 to 26
    given: {sp: 0x73bc5be58fe46c43, s1: 0x458, s2: 0x490, x3: 0xce29e58940cc8e93, t: [0x6d0977f3163993fe, 0xdff2c895d88b9467, 0x52fcd7d98facf105], u: [28, 0x510, 0x860, 0x5f0], memory: {0x460: 0572f8f1643a605b, 0x4b8: 57cbc4e196c3dd86, 0x520: 35c91b8951ae48b2, 0x5f8: 858a9706beff03cb, 0x858: 0b290b8459d85528}}
    run: sdi x3, [s1, 1]; sdi sp, [s2, 5]; sdi t#1, [u#2, 2]; sdi t#2, [u#3, -1]; sdi t#3, [u#4, 1]
    expect: {memory: {0x460: 938ecc4089e529ce, 0x4b8: 436ce48fe55bbc73, 0x520: fe933916f377096d, 0x5f8: 05f1ac8fd9d7fc52, 0x858: 67948bd895c8f2df}}
  - name: turns 27 to 29
    given: {t: [0x7d8, 0xaa8, 0x680, 0xf985f0f7ad013b53], u: [0xb6a5a76b3a6d3549, 0xb22034b63389f5c5], memory: {0x618: 39d0e8323b963b4a, 0x780: e5b30d38fa06dbd5, 0xaa0: 5fc36aeff9d72b97}}
    run: sdi t#4, [t#1, -11]; sdi u#1, [t#2, -1]; sdi u#2, [t#3, -13]
    expect: {memory: {0x618: c5f58933b63420b2, 0x780: 533b01adf7f085f9, 0xaa0: 49356d3a6ba7a5b6}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x980], u: [0x720, 29, 0x7149b020bf72329d, 0x5b54e4db0a25e7d1], memory: {0x750: 0b02679bfc6dd610, 0x9d0: ffc8415062a70a0c}}
    run: sdi u#3, [t#4, 10]; sdi u#4, [u#1, 6]
    expect: {memory: {0x750: d1e7250adbe4545b, 0x9d0: 9d3272bf20b04971}}
