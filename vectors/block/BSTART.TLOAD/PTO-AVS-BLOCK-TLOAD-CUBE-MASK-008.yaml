id: PTO-AVS-BLOCK-TLOAD-CUBE-MASK-008
summary: "BSTART.TLOAD: kinds, cancelled"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
given: {a0: 0x42c}
expect: {}
cases:
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  given: {a1: 12}
  cases:
  - name: local, mask 1000
    given: {a0: 0x464, memory: {0x460: a5a5a5a51f99b076 6fe163cda5a5a5a5 554b100925f6cc2e a5a5a5a51440fee3 a9817fa7a5a5a5a5 3269f19d7014b111 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1000
         | 0x76b0991f 0xcd63e16f
         | 0x09104b55 0x2eccf625
         | 0xe3fe4014 0xa77f81a9
         | 0x9df16932 0x11b11470
  - name: local, mask 0100
    given: {memory: {0x428: a5a5a5a523f6025d b906d758a5a5a5a5 ad17609843fbf073 a5a5a5a5d2e7be12 bc5330eba5a5a5a5 b744aa7f209dc9ae a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x8 pe_mask=0100
         | 0x5d02f623 0x58d706b9
         | 0x986017ad 0x73f0fb43
         | 0x12bee7d2 0xeb3053bc
         | 0x7faa44b7 0xaec99d20
  - name: local, mask 0010
    given: {a0: 0x46c, memory: {0x468: a5a5a5a5c1d3b043 4280ead0a5a5a5a5 987240f5253e8807 a5a5a5a5ca28f6a1 1e02e29ea5a5a5a5 59e3649e6a21dbbf a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x8 pe_mask=0010
         | 0x43b0d3c1 0xd0ea8042
         | 0xf5407298 0x07883e25
         | 0xa1f628ca 0x9ee2021e
         | 0x9e64e359 0xbfdb216a
  - name: local, mask 0001
    given: {memory: {0x428: a5a5a5a5fc97ac01 e6761142a5a5a5a5 5303be65dc7b6bdd a5a5a5a5930c0a5d b54b52daa5a5a5a5 6c229dbf18304798 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x8 pe_mask=0001
         | 0x01ac97fc 0x421176e6
         | 0x65be0353 0xdd6b7bdc
         | 0x5d0a0c93 0xda524bb5
         | 0xbf9d226c 0x98473018
  - name: local, mask 1100
    given: {a0: 0x44c, memory: {0x448: a5a5a5a587c39a34 4403860aa5a5a5a5 5e10b3faf6a273b6 a5a5a5a56e0864e1 d9a96353a5a5a5a5 a65d8127cfe004ce a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1100
         | 0x349ac387 0x0a860344
         | 0xfab3105e 0xb673a2f6
         | 0xe164086e 0x5363a9d9
         | 0x27815da6 0xce04e0cf
  - name: local, mask 1110
    given: {a0: 0x46c, memory: {0x468: a5a5a5a55f887b4b abcf15f0a5a5a5a5 e8dddf3c15d320c2 a5a5a5a51ce831f3 4de9bf10a5a5a5a5 ad47c705749a4ad9 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1110
         | 0x4b7b885f 0xf015cfab
         | 0x3cdfdde8 0xc220d315
         | 0xf331e81c 0x10bfe94d
         | 0x05c747ad 0xd94a9a74
  - name: local, mask 1111
    given: {a0: 0x41c, memory: {0x418: a5a5a5a5386cf5f4 41dec7e3a5a5a5a5 e5ab3e3ff82ac1e1 a5a5a5a5f62595b3 cb78329aa5a5a5a5 7ce1b91d5b1cfbc4 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x8
         | 0xf4f56c38 0xe3c7de41
         | 0x3f3eabe5 0xe1c12af8
         | 0xb39525f6 0x9a3278cb
         | 0x1db9e17c 0xc4fb1c5b
  - name: Shared, mask 1000
    given: {a0: 0x404, memory: {0x400: a5a5a5a57f112d12 3a7ec40ea5a5a5a5 27a14bbae36c851d a5a5a5a5c1877c2f 755704dfa5a5a5a5 de84fb31f44b91f9 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1000, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=1000 | 0x122d117f 0x0ec47e3a | _ _ | _ _ | _ _}}
  - name: Shared, mask 0100
    given: {a0: 0x474, memory: {0x470: a5a5a5a56da834b7 6e16baf9a5a5a5a5 1246a13110b30737 a5a5a5a520582135 34bb9e87a5a5a5a5 690d72fe3ee356ce a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=0100, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=0100 | _ _ | 0x31a14612 0x3707b310 | _ _ | _ _}}
  - name: Shared, mask 0010
    given: {memory: {0x428: a5a5a5a539f4d894 0fa6abb2a5a5a5a5 638a3eb8046896da a5a5a5a545fab8e9 8875358ca5a5a5a5 8f694481ef9e7f75 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=0010, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=0010 | _ _ | _ _ | 0xe9b8fa45 0x8c357588 | _ _}}
  - name: Shared, mask 0001
    given: {a0: 0x47c, memory: {0x478: a5a5a5a5f8881eb7 1b189d0ca5a5a5a5 5a0d30fd77761f32 a5a5a5a5ac4ae041 6216733ba5a5a5a5 b7865cec18a97407 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=0001, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=0001 | _ _ | _ _ | _ _ | 0xec5c86b7 0x0774a918}}
  - name: Shared, mask 1100
    given: {a0: 0x414, memory: {0x410: a5a5a5a596a6448b f67ab7dfa5a5a5a5 ab0170dde81e6f81 a5a5a5a5fe7efd3c be7a926ca5a5a5a5 825d13bde55e8f16 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1100, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=1100 | 0x8b44a696 0xdfb77af6 | 0xdd7001ab 0x816f1ee8 | _ _ | _ _}}
  - name: Shared, mask 1110
    given: {a0: 0x41c, memory: {0x418: a5a5a5a54fbfb022 85e75229a5a5a5a5 eac02885f2067cc2 a5a5a5a535dda37a 89bb474aa5a5a5a5 4da6e1a6e4dcf104 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1110, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: U32 shape=4x8 pe_mask=1110
         | 0x22b0bf4f 0x2952e785
         | 0x8528c0ea 0xc27c06f2
         | 0x7aa3dd35 0x4a47bb89
         | _ _
  - name: Shared, mask 1111
    given: {a0: 0x464, memory: {0x460: a5a5a5a5b7e24298 ec7e9961a5a5a5a5 906c839130cc2ab3 a5a5a5a5a9dea785 365ad318a5a5a5a5 9f22bc4e130009af a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: U32 shape=4x8
         | 0x9842e2b7 0x61997eec
         | 0x91836c90 0xb32acc30
         | 0x85a7dea9 0x18d35a36
         | 0x4ebc229f 0xaf090013
  - name: CUBE, mask 1000
    given: {a0: 0x40c, memory: {0x408: a5a5a5a5dd18d193 9093f435a5a5a5a5 0253b81fb446ce09 a5a5a5a577ae6271 108b43a7a5a5a5a5 29ed577fce9b237c a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1000 pad=0
         | 0x93d118dd 0x35f49390
         | 0x1fb85302 0x09ce46b4
         | 0x7162ae77 0xa7438b10
         | 0x7f57ed29 0x7c239bce
  - name: CUBE, mask 0100
    given: {a0: 0x45c, memory: {0x458: a5a5a5a57bc41a58 55d345efa5a5a5a5 b438efe15f6576e7 a5a5a5a5c8e20c1c 6632d9f8a5a5a5a5 5ea6d0eeedf61606 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2M16, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 pad=0
         | 0x581ac47b 0xef45d355
         | 0xe1ef38b4 0xe776655f
         | 0x1c0ce2c8 0xf8d93266
         | 0xeed0a65e 0x0616f6ed
  - name: CUBE, mask 0010
    given: {memory: {0x428: a5a5a5a5b35b714e 282db34aa5a5a5a5 4875bca8c572c4c6 a5a5a5a5b6fddb0f 32d3331aa5a5a5a5 921362a089deba64 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2M16, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010 pad=0
         | 0x4e715bb3 0x4ab32d28
         | 0xa8bc7548 0xc6c472c5
         | 0x0fdbfdb6 0x1a33d332
         | 0xa0621392 0x64bade89
  - name: CUBE, mask 0001
    given: {a0: 0x45c, memory: {0x458: a5a5a5a5ec5d399a dc5b4255a5a5a5a5 3950551c071b235b a5a5a5a590abfe3f 7f721b84a5a5a5a5 ccb107c3a64a897f a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0001 pad=0
         | 0x9a395dec 0x55425bdc
         | 0x1c555039 0x5b231b07
         | 0x3ffeab90 0x841b727f
         | 0xc307b1cc 0x7f894aa6
  - name: CUBE, mask 1100
    given: {a0: 0x45c, memory: {0x458: a5a5a5a598fe8892 9d5430faa5a5a5a5 47512c7c94989039 a5a5a5a55c836847 f2b26cd0a5a5a5a5 0726beb4bbbe29eb a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1100 pad=0
         | 0x9288fe98 0xfa30549d
         | 0x7c2c5147 0x39909894
         | 0x4768835c 0xd06cb2f2
         | 0xb4be2607 0xeb29bebb
  - name: CUBE, mask 1110
    given: {a0: 0x474, memory: {0x470: a5a5a5a558ce520e aad5b25ca5a5a5a5 d318ba38237b50f8 a5a5a5a5f3a3eee5 600edfb1a5a5a5a5 c42816deac08d991 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=1110 pad=0
         | 0x0e52ce58 0x5cb2d5aa
         | 0x38ba18d3 0xf8507b23
         | 0xe5eea3f3 0xb1df0e60
         | 0xde1628c4 0x91d908ac
  - name: CUBE, mask 1111
    given: {a0: 0x444, memory: {0x440: a5a5a5a51347b8f9 a0fbe98da5a5a5a5 a4c62564500ca7da a5a5a5a5a280e7eb 1570c3a4a5a5a5a5 fdd1015ee63793c4 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=32x2 layout=CUBE_M32 pad=0
         | 0xf9b84713 0x8de9fba0
         | 0x6425c6a4 0xdaa70c50
         | 0xebe780a2 0xa4c37015
         | 0x5e01d1fd 0xc49337e6
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  given: {a0: 0x42a, memory: {0x428: a5a54c7740315771 a5a548e171cf392e a5a5}}
  cases:
  - name: CUBE, for no PE
    given: {a1: 8}
    run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<256B>; BSTOP
  - name: CUBE, for no PE, with a bad GPR and dimension
    given: {a0: -3}
    run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT mask=0000, <last>, ->T<256B>; BSTOP
  - name: CUBE, for no PE, with operands too many
    given: {a1: 8}
    run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, mask=0000, <last>, ->U<256B>; BSTOP
  - name: CUBE, after a bundle for no PE
    given: {a1: 8}
    run: |
      BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<256B>; BSTOP
      BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 pad=0 | 30540 12608 29015 | 57672 53105 11833}}
