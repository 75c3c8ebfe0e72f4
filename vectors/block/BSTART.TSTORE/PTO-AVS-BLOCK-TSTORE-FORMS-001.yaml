id: PTO-AVS-BLOCK-TSTORE-FORMS-001
summary: "BSTART.TSTORE: quarters, kinds, misfits"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given: {a0: 0x414, a1: 12}
expect: {fault: TileLegality}
cases:
- rule: A PE transfers, and checks, only what lies in its quarter of the storage
  given: {a1: 40, tiles: {S37: U16 shape=4x16 published=false | 43417 | 42217}}
  cases:
  - name: SPART, four-bit elements
    given: {a0: 0x419, a1: 2, memory: {0x418: a5a5a5a5a5a5a5a5 a5}, tiles: {S37: U4X2 shape=4x64 pad=5 | 10 9 | 7 11 | 2 3 | 14 1}}
    run: BSTART.TSTORE.SPART U4X2; C.B.DIMI 2, 4, 64; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x41d: 32}}
  - name: SPART, quarters within a row
    given:
      a0: 0x434
      a1: 112
      memory: {0x430: (a5)*116}
      tiles:
        S37: U32 valid=1x27 repeat pad=5 | 0x47a8322b 0xa06fa739 0x8e53e61f 0xa4fe9873 0xb712cde1 0xf26b5048 0x19192005
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 27, 1, 32; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
    expect: {memory: {0x454: 39a76fa01fe6538e 7398fea4e1cd12b7 48506bf205201919 2b32a84739a76fa0}}
  - name: SPART, ColumnMajor
    given:
      a1: 20
      memory: {0x410: (a5)*44}
      tiles:
        S37: U32 layout=ColumnMajor pad=5
         | 0xf752533a 0x397bec08 0xf847f5ab 0x58544ae5
         | 0xe43b695f 0x35d298a0 0x49bed37c 0xa41f5028
    run: BSTART.TSTORE.SPART U32; B.DATR ND2DN, Zero; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
    expect: {memory: {0x420: e54a5458, 0x434: 28501fa4}}
  - name: SPART, ZN
    given:
      a0: 0x464
      memory: {0x460: (a5)*684}
      tiles:
        S37: U32 layout=ZN valid=17x9 repeat pad=5
         | 0x1122223b 0xd7af3453 0x48d936c1 0x635254bd 0x2a327a1a 0x6a8a696c 0x27149777
         | 0xdb84345d 0x5007f531 0xc30b3df2 0xf566dfd7 0x3c62f874 0x0aa10981 0x72427bd6
         | 0x85317172 0x1c49b2e4 0xf8363905 0x471501e9 0xdc33d662 0x6c25a081 0xc133c6a3
         | 0x644ec926 0x1d72caf7 0x8fc1bb47 0x1d177b6c 0x9a6f1a56 0x74f8830c 0xc639021c
         | 0xf857df41 0x6e4e2604 0x5c0f86db 0x90de5c17 0x965313be 0x15c12ec1 0x501aa6d6
    run: BSTART.TSTORE.SPART U32; B.DATR ND2ZN, Zero; C.B.DIMI 9, 17, 16; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
    expect: {memory: {0x704: 31f50750}}
  - name: SPART, NZ
    given:
      a0: 0x444
      memory: {0x440: (a5)*684}
      tiles:
        S37: U32 layout=NZ valid=17x9 repeat pad=5
         | 0xa55c7866 0x377d546a 0xfda50925 0x1b6fc701 0x1e032ddc 0x76b5a486 0x55c89a61
         | 0x8c802d30 0xcf1c2c96 0x4da22723 0xc82410d6 0xd57f7a9f 0x9f9c9525 0x628520d6
         | 0x6e2def5f 0x2a0a695f 0x96d87482 0xd226ad41 0xa7f6658e 0x043d3a20 0xfbe941a3
         | 0xa5bffd1f 0x03476f3d 0x83da3cf0 0x833bacfb 0xfd83be7e 0xbce47335 0xf0a762b8
         | 0x35526817 0x715db3e4 0x7f2d178b 0xe4ebeb60 0xd4560a19 0x7c174f8f 0x6e43b586
    run: BSTART.TSTORE.SPART U32; B.DATR ND2NZ, Zero; C.B.DIMI 9, 17, 16; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
    expect: {memory: {0x6c4: 302d808c962c1ccf 2327a24dd61024c8 9f7a7fd525959c9f d6208562302d808c}}
  - name: SPART, between other registers
    given:
      a0: 0x416
      a1: 6
      memory: {0x414: (a5)*26}
      tiles:
        S36: U8 published=false | 78 242
        S37: U16 shape=4x16 pad=5 | 19122 30708 | 56513 47151 | 19271 60104 | 43595 42354
        S38: U8 published=false | 197 187
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x416: b24af477a5a5c1dc 2fb8a5a5474bc8ea a5a54baa72}}
  - name: a misaligned row of another PE
    given: {a0: 0x400, a1: 3, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 1, 2, 16; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x400: 99a9}}
  - name: a misaligned row of its own
    breaks: access-aligned
    given: {a0: 0x400, a1: 3, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 1, 2, 16; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {fault: DataAlignment, address: 0x403}
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  cases:
  - name: local, mask 1111
    given:
      a0: 0x474
      memory: {0x470: (a5)*52}
      tiles:
        T#1: U32 shape=4x8
         | 0xa8a48eb4 0xf0e57c80
         | 0x9ef71790 0x1be11401
         | 0xa2de5455 0xea1a1fe8
         | 0x5b74be8d 0x9fd4ff31
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x474: b48ea4a8807ce5f0 a5a5a5a59017f79e 0114e11ba5a5a5a5 5554dea2e81f1aea a5a5a5a58dbe745b 31ffd49f}}
  - name: Shared, mask 1111
    given:
      memory: {0x410: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0xbdff89f7 0x16ae601a
         | 0x46e2bfeb 0x531d94fa
         | 0xdaff0075 0xb4773a1f
         | 0x7f34aa9f 0x134f1552
    run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x414: f789ffbd1a60ae16 a5a5a5a5ebbfe246 fa941d53a5a5a5a5 7500ffda1f3a77b4 a5a5a5a59faa347f 52154f13}}
  - name: SPART, mask 1111
    given:
      a0: 0x44c
      memory: {0x448: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x99f50ce9 0xda022bab
         | 0xd460bb71 0x3a671067
         | 0x240297cf 0x5cccbb93
         | 0x55824e97 0xf6ae6f15
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x44c: e90cf599ab2b02da a5a5a5a571bb60d4 6710673aa5a5a5a5 cf97022493bbcc5c a5a5a5a5974e8255 156faef6}}
  - name: CUBE, mask 1111
    given:
      a0: 0x44c
      memory: {0x448: (a5)*52}
      tiles:
        T#1: U32 shape=32x2 layout=CUBE_M32
         | 0x87b60b00 0xd258b087
         | 0x40a0ab4f 0x2a3fbbca
         | 0x058df908 0x49202485
         | 0xfe4bf246 0x05b0a6e0
    run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x44c: 000bb68787b058d2 a5a5a5a54faba040 cabb3f2aa5a5a5a5 08f98d0585242049 a5a5a5a546f24bfe e0a6b005}}
- rule: Each kind of transfer has its own operands, attributes and dimensions
  given: {a1: 8}
  cases:
  - name: local, the partial selector
    breaks: one-shared-tile
    given: {a0: 0x412, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 54235 37513 3993 | 44347 50493 48317}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, the partial selector
    breaks: partial-store-not-cube
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 5777 7654 28862 | 9443 51456 55160}}
    run: BSTART.TSTORE.SPART U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
