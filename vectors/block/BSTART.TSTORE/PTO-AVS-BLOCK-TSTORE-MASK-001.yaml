id: PTO-AVS-BLOCK-TSTORE-MASK-001
summary: "BSTART.TSTORE: kinds, cancelled"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given: {a0: 0x474}
expect: {}
cases:
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  given: {a1: 12}
  expect: {fault: TileLegality}
  cases:
  - name: local, mask 1000
    given:
      a0: 0x45c
      memory: {0x458: (a5)*52}
      tiles:
        T#1: U32 shape=4x8 pe_mask=1000
         | 0x020ea009 0x993ea052
         | 0x764d9824 0x6a0c46dd
         | 0xe2396f53 0x3b883bec
         | 0x9ffb6f25 0x3b2616b9
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x45c: 09a00e0252a03e99 a5a5a5a524984d76 dd460c6aa5a5a5a5 536f39e2ec3b883b a5a5a5a5256ffb9f b916263b}}
  - name: local, mask 0100
    given:
      a0: 0x43c
      memory: {0x438: (a5)*52}
      tiles:
        T#1: U32 shape=4x8 pe_mask=0100
         | 0xa8694e43 0x6f10b7f2
         | 0xd334b90d 0xe52a3914
         | 0xab25580c 0xef503838
         | 0x5390eab1 0x5c186305
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x43c: 434e69a8f2b7106f a5a5a5a50db934d3 14392ae5a5a5a5a5 0c5825ab383850ef a5a5a5a5b1ea9053 0563185c}}
  - name: local, mask 0010
    given:
      memory: {0x470: (a5)*52}
      tiles:
        T#1: U32 shape=4x8 pe_mask=0010
         | 0x6992a551 0xac4a98ce
         | 0xa559fa11 0xfc605523
         | 0x233d10f4 0x7ae5cbfc
         | 0x1bcb6487 0x26b98e8a
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x474: 51a59269ce984aac a5a5a5a511fa59a5 235560fca5a5a5a5 f4103d23fccbe57a a5a5a5a58764cb1b 8a8eb926}}
  - name: local, mask 0001
    given:
      a0: 0x42c
      memory: {0x428: (a5)*52}
      tiles:
        T#1: U32 shape=4x8 pe_mask=0001
         | 0xfe255a2e 0x63880e40
         | 0x57a0e4eb 0x3a493229
         | 0x7e8eae71 0xebe3c6ff
         | 0x9558cf30 0x03493605
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x42c: 2e5a25fe400e8863 a5a5a5a5ebe4a057 2932493aa5a5a5a5 71ae8e7effc6e3eb a5a5a5a530cf5895 05364903}}
  - name: local, mask 1100
    given:
      a0: 0x45c
      memory: {0x458: (a5)*52}
      tiles:
        T#1: U32 shape=4x8 pe_mask=1100
         | 0xf45f07cd 0x5a52196c
         | 0x6c68af82 0x326f62ca
         | 0x300fff44 0xb6bb97f9
         | 0x8eca17e4 0xe1b5b0ef
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x45c: cd075ff46c19525a a5a5a5a582af686c ca626f32a5a5a5a5 44ff0f30f997bbb6 a5a5a5a5e417ca8e efb0b5e1}}
  - name: local, mask 1110
    given:
      memory: {0x470: (a5)*52}
      tiles:
        T#1: U32 shape=4x8 pe_mask=1110
         | 0xdd026848 0x3860dbe5
         | 0x5828f92b 0xd133b9d9
         | 0xdd4aefda 0x77e85ff7
         | 0xf5dfcf9a 0x461e7d90
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x474: 486802dde5db6038 a5a5a5a52bf92858 d9b933d1a5a5a5a5 daef4addf75fe877 a5a5a5a59acfdff5 907d1e46}}
  - name: local, mask 1111
    given:
      a0: 0x43c
      memory: {0x438: (a5)*52}
      tiles:
        T#1: U32 shape=4x8
         | 0xfd33e7fb 0x13b0a6ac
         | 0x07ba5593 0xa5ff11fe
         | 0xe378007e 0xde9a6822
         | 0xeaf9df40 0xef2c3dbe
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43c: fbe733fdaca6b013 a5a5a5a59355ba07 fe11ffa5a5a5a5a5 7e0078e322689ade a5a5a5a540dff9ea be3d2cef}}
  - name: Shared, mask 1000
    breaks: shared-store-all-pes
    given:
      a0: 0x40c
      memory: {0x408: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x35f88753 0x16220b96
         | 0x6ecc2c4b 0xa144237f
         | 0x16269146 0xa88a2b7d
         | 0xbec93bf9 0x1eb738d1
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
  - name: Shared, mask 0100
    breaks: shared-store-all-pes
    given:
      a0: 0x41c
      memory: {0x418: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0xe8824937 0x5c9a96d1
         | 0x5260306d 0x039eacbd
         | 0xa3e19ad2 0xb5fbb689
         | 0x7cbda1a6 0x61ec555f
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
  - name: Shared, mask 0010
    breaks: shared-store-all-pes
    given:
      a0: 0x414
      memory: {0x410: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x758e92df 0xa14f90f6
         | 0x55796745 0xc6bb174f
         | 0xd61c775f 0xa493facf
         | 0x4ab8f352 0xe2e8dbef
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
  - name: Shared, mask 0001
    breaks: shared-store-all-pes
    given:
      a0: 0x44c
      memory: {0x448: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x9e22cff2 0x310b6adf
         | 0x1ea7ae04 0xdbae46d7
         | 0x46629458 0xbb2c8696
         | 0x5694049d 0x3eb3abbe
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
  - name: Shared, mask 1100
    breaks: shared-store-all-pes
    given:
      a0: 0x414
      memory: {0x410: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x605f47bd 0x2f52fbbb
         | 0x0e0f479d 0xfdfd55e0
         | 2582708 0x181e1b26
         | 0x7b075639 0x581c1dca
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
  - name: Shared, mask 1110
    breaks: shared-store-all-pes
    given:
      a0: 0x404
      memory: {0x400: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x5a0a4834 0xf866c9ff
         | 0x8c0932f8 0x120917e3
         | 0xbeb4c62f 0x94a485db
         | 0x11e92b9b 0x33064452
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
  - name: Shared, mask 1111
    given:
      a0: 0x44c
      memory: {0x448: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x72c662e7 0x3b8e7586
         | 0x0cc74397 0xb124a829
         | 0xdcbb95a8 0x9b3a8f43
         | 0xc249853f 0x2bb4a394
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x44c: e762c67286758e3b a5a5a5a59743c70c 29a824b1a5a5a5a5 a895bbdc438f3a9b a5a5a5a53f8549c2 94a3b42b}}
  - name: SPART, mask 1000
    given:
      a0: 0x41c
      memory: {0x418: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x474ce52f 0xfd1c1907
         | 0x59f668df 0x0d08a9c2
         | 0x643b8559 0xff598ef4
         | 0x29f17c16 0x60073728
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x41c: 2fe54c4707191cfd}}
  - name: SPART, mask 0100
    given:
      a0: 0x454
      memory: {0x450: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x45e99c59 0x25e1dec9
         | 0x4e028263 0x8af4e80a
         | 0x262a7c36 0xe960d373
         | 0x543de0a9 0x1146c16b
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
    expect: {memory: {0x460: 6382024e0ae8f48a}}
  - name: SPART, mask 0010
    given:
      a0: 0x444
      memory: {0x440: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x257c44bd 0x2bc81cd5
         | 0xa1297ada 0xc1f2a1d3
         | 0xb79cf454 0x24dbed65
         | 0x7dbe4ecc 0x2569581e
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x45c: 54f49cb765eddb24}}
  - name: SPART, mask 0001
    given:
      a0: 0x444
      memory: {0x440: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x383b64fc 0x5b487603
         | 0x6d6be1dc 0x83e2bcd2
         | 0x7c2a046c 0xaf3f308c
         | 0x5a53df1b 0x752ac0e4
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
    expect: {memory: {0x468: 1bdf535ae4c02a75}}
  - name: SPART, mask 1100
    given:
      a0: 0x414
      memory: {0x410: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x2d67318e 0x30242c36
         | 0xafb7e1c4 0x49c4c358
         | 0xb93e0e0b 0xc22ae641
         | 0x7dcd9298 0x3620c714
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x414: 8e31672d362c2430 a5a5a5a5c4e1b7af 58c3c449}}
  - name: SPART, mask 1110
    given:
      a0: 0x444
      memory: {0x440: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x57568f54 0xda8e0199
         | 0xa742ad8e 0x656699e1
         | 0x4f816702 0xa53638ca
         | 0x100bf0ab 0x7a1363e2
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x444: 548f565799018eda a5a5a5a58ead42a7 e1996665a5a5a5a5 0267814fca3836}}
  - name: SPART, mask 1111
    given:
      a0: 0x454
      memory: {0x450: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x5c19af5d 0x989b486c
         | 0x09f21b47 0xfddbfa7e
         | 0x999a8641 0xb5285029
         | 0xe0e8b972 0xebdc310b
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x454: 5daf195c6c489b98 a5a5a5a5471bf209 7efadbfda5a5a5a5 41869a99295028b5 a5a5a5a572b9e8e0 0b31dceb}}
  - name: CUBE, mask 1000
    given:
      a0: 0x464
      memory: {0x460: (a5)*52}
      tiles:
        T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000
         | 0x235f0ad5 0xdc253c1f
         | 0xa1407687 0xc4789d03
         | 0xbdadf582 0x557a4d63
         | 0x5929921f 0xdebc0b50
    run: BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x464: d50a5f231f3c25dc a5a5a5a5877640a1 039d78c4a5a5a5a5 82f5adbd634d7a55 a5a5a5a51f922959 500bbcde}}
  - name: CUBE, mask 0100
    given:
      memory: {0x470: (a5)*52}
      tiles:
        T#1: U32 shape=32x2 layout=CUBE_M32 pe_mask=0100
         | 0x8298f579 0x75b527a1
         | 0x96a4af5f 0x97531252
         | 0x04a6f548 0x1d030e5f
         | 0x8a859d85 0x6e4cde96
    run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x474: 79f59882a127b575 a5a5a5a55fafa496 52125397a5a5a5a5 48f5a6045f0e031d a5a5a5a5859d858a 96de4c6e}}
  - name: CUBE, mask 0010
    given:
      memory: {0x470: (a5)*52}
      tiles:
        T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010
         | 0x45b1b7d1 0x2146ea59
         | 0x5fbf8cba 0x014decb6
         | 0xad8966cb 0x4ece4438
         | 0xf5112862 0x3aefd66f
    run: BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x474: d1b7b14559ea4621 a5a5a5a5ba8cbf5f b6ec4d01a5a5a5a5 cb6689ad3844ce4e a5a5a5a5622811f5 6fd6ef3a}}
  - name: CUBE, mask 0001
    given:
      a0: 0x404
      memory: {0x400: (a5)*52}
      tiles:
        T#1: U32 shape=4x8 layout=CUBE_N8 pe_mask=0001
         | 0x80a1c888 0x346766a9
         | 0x6adc4be8 0x69f94701
         | 0x506834d8 0x06d8ecd9
         | 0xcbd98c49 0x26d493b1
    run: BSTART.TSTORE U32; B.DATR N82ND, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x404: 88c8a180a9666734 a5a5a5a5e84bdc6a 0147f969a5a5a5a5 d8346850d9ecd806 a5a5a5a5498cd9cb b193d426}}
  - name: CUBE, mask 1100
    given:
      a0: 0x464
      memory: {0x460: (a5)*52}
      tiles:
        T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1100
         | 0x73d0efe1 0xa0a1b497
         | 0x850389c4 0x198c1867
         | 0x66601b33 0xaa1a409f
         | 0x7d3c9e78 0xd5174d15
    run: BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x464: e1efd07397b4a1a0 a5a5a5a5c4890385 67188c19a5a5a5a5 331b60669f401aaa a5a5a5a5789e3c7d 154d17d5}}
  - name: CUBE, mask 1110
    given:
      a0: 0x40c
      memory: {0x408: (a5)*52}
      tiles:
        T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1110
         | 0x2f45f74d 0x32ff5375
         | 0x4ed96648 0x1c700349
         | 0x758de002 0x804b294a
         | 0x63d920f1 0x537697ae
    run: BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40c: 4df7452f7553ff32 a5a5a5a54866d94e 4903701ca5a5a5a5 02e08d754a294b80 a5a5a5a5f120d963 ae977653}}
  - name: CUBE, mask 1111
    given:
      a0: 0x45c
      memory: {0x458: (a5)*52}
      tiles:
        T#1: U32 shape=32x2 layout=CUBE_M32
         | 0x4bb37ae2 0x944b6500
         | 0xebc2b157 0x702b7cce
         | 0x4fe5fddc 0x78d910ca
         | 0x6b2dc066 0x9642be26
    run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x45c: e27ab34b00654b94 a5a5a5a557b1c2eb ce7c2b70a5a5a5a5 dcfde54fca10d978 a5a5a5a566c02d6b 26be4296}}
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  given: {a0: -3}
  cases:
  - name: local, for no PE
    given: {a0: 0x43a, a1: 8, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 44899 1271 61044 | 30538 41067 55646}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: local, for no PE, with a bad GPR and dimension
    given: {memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 44899 1271 61044 | 30538 41067 55646}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: local, for no PE, with operands too many
    given: {a0: 0x43a, a1: 8, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 44899 1271 61044 | 30538 41067 55646}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000, <last>; BSTOP
  - name: local, after a bundle for no PE
    given: {a0: 0x43a, a1: 8, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 44899 1271 61044 | 30538 41067 55646}}
    run: |
      BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>; BSTOP
      BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43a: 63aff70474eea5a5 4a776ba05ed9}}
  - name: Shared, for no PE
    given: {a0: 0x412, a1: 8, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: &tile1 U16 pad=5 | 41169 30315 64862 | 19984 60014 31790}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=0000; BSTOP
  - name: Shared, for no PE, with a bad GPR and dimension
    given: {memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile1}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOS S37, mask=0000; BSTOP
  - name: Shared, for no PE, with operands too many
    given: {a0: 0x412, a1: 8, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: Shared, after a bundle for no PE
    given: {a0: 0x412, a1: 8, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile1}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=0000; BSTOP; BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x412: d1a06b765efda5a5 104e6eea2e7c}}
  - name: SPART, for no PE
    given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: &tile2 U16 pad=5 | 20617 9327 42131 | 12475 26308 39309}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=0000; BSTOP
  - name: SPART, for no PE, with a bad GPR and dimension
    given: {memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOS S37, mask=0000; BSTOP
  - name: SPART, for no PE, with operands too many
    given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: SPART, after a bundle for no PE
    given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: |
      BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=0000; BSTOP
      BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41e: 89506f2493a4a5a5 bb30c4668d99}}
  - name: CUBE, for no PE
    given:
      a0: 0x40e
      a1: 8
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: &tile3 U16 shape=16x4 layout=CUBE_M16 | 28210 10849 41462 | 63277 16976 52096
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: CUBE, for no PE, with a bad GPR and dimension
    given: {memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile3}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: CUBE, for no PE, with operands too many
    given:
      a0: 0x40e
      a1: 8
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: *tile3
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000, <last>; BSTOP
  - name: CUBE, after a bundle for no PE
    given:
      a0: 0x40e
      a1: 8
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: *tile3
    run: |
      BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>; BSTOP
      BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40e: 326e612af6a1a5a5 2df7504280cb}}
