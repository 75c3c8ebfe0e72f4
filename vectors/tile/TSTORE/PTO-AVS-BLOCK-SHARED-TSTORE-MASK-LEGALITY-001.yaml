id: PTO-AVS-BLOCK-SHARED-TSTORE-MASK-LEGALITY-001
summary: "TSTORE: kinds"
instruction: TSTORE
origin: avs fill, with the model's results
rule: Each selector and storage is its own transfer, for any PEs that it allows
given: {a0: 0x40c, a1: 12}
expect: {fault: TileLegality}
cases:
- name: Shared, mask 1000
  breaks: shared-store-all-pes
  given:
    a0: 0x45c
    memory: {0x458: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x172bd949 0x71b663cb
       | 0x0af91a12 0x9fb912f4
       | 0x13b6fff4 0x0e49a8ca
       | 0x2e1c66d3 0x0e25dc1f
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
- name: Shared, mask 0100
  breaks: shared-store-all-pes
  given:
    memory: {0x408: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x26157d17 0xb1cc41da
       | 0xa7ecf919 0x0b462806
       | 0x815f9ecb 0x48db02df
       | 0xd2650364 0x7adfc084
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
- name: Shared, mask 0010
  breaks: shared-store-all-pes
  given:
    a0: 0x424
    memory: {0x420: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x927a900e 0x6de70cff
       | 0x2d104b2a 0x3d2e6636
       | 0x3ab59be8 0x3d15f094
       | 0x124aa645 0xe2b0da75
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
- name: Shared, mask 0001
  breaks: shared-store-all-pes
  given:
    a0: 0x424
    memory: {0x420: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x6e146575 0xdb795f36
       | 0xbd448274 0x14c7795f
       | 0x8458c003 0xb1c5007b
       | 0x5c8b7344 0x44467eea
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
- name: Shared, mask 1100
  breaks: shared-store-all-pes
  given:
    a0: 0x434
    memory: {0x430: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x43e19c6a 0x99247ac2
       | 0x86779fe9 0x12656455
       | 0x925005bd 0x37f5f52d
       | 0x21d1a7a6 0xb3c334b6
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
- name: Shared, mask 1110
  breaks: shared-store-all-pes
  given:
    a0: 0x41c
    memory: {0x418: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0xe4def8ad 0x9d9a8bdc
       | 0x6898fb69 0xaf06e922
       | 0xf708ed1d 0xb7be7eaf
       | 0x636a08b5 0xb80b4cd2
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
- name: Shared, mask 1111
  given:
    a0: 0x46c
    memory: {0x468: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x636343d9 0xf52adce7
       | 0x431945b6 0x4bb94111
       | 0xe15c375b 0x6917d28f
       | 0xfbe3c66e 0xb690dde2
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x46c: d9436363e7dc2af5 a5a5a5a5b6451943 1141b94ba5a5a5a5 5b375ce18fd21769 a5a5a5a56ec6e3fb e2dd90b6}}
- name: SPART, mask 1000
  given:
    memory: {0x408: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0xb7c0ff5f 0x8f414c9b
       | 0x0d146338 0x946ab960
       | 0xa730fc83 0xe287a045
       | 0x739a2baa 0x4b30361f
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
  expect: {memory: {0x40c: 5fffc0b79b4c418f}}
- name: SPART, mask 0100
  given:
    a0: 0x47c
    memory: {0x478: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x74d7d9af 0xf0dae8e7
       | 0x36f7d532 0x699f635f
       | 0xebbb5043 0xb4f21981
       | 0x42a0b4d3 0xf88bc73b
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
  expect: {memory: {0x488: 32d5f7365f639f69}}
- name: SPART, mask 0010
  given:
    memory: {0x408: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x4a109f57 0x2ab8bff4
       | 0x266f0365 0x518bbeed
       | 0xb4a6a7ce 0xc7176c22
       | 0x01a44651 0x0ef424cd
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
  expect: {memory: {0x424: cea7a6b4226c17c7}}
- name: SPART, mask 0001
  given:
    a0: 0x41c
    memory: {0x418: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0xd99986fa 0x6eced905
       | 0xc655558e 0x85afd5ec
       | 0xa7850334 0x4452df2f
       | 0xa5769637 0x14b2d540
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
  expect: {memory: {0x440: 379676a540d5b214}}
- name: SPART, mask 1100
  given:
    a0: 0x474
    memory: {0x470: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x6458ae9d 0x1df613e9
       | 0x712a0fe3 0x71f46495
       | 0xa0161bd0 0x2de85dad
       | 0xe9236d57 0x1adb8683
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
  expect: {memory: {0x474: 9dae5864e913f61d a5a5a5a5e30f2a71 9564f471}}
- name: SPART, mask 1110
  given:
    a0: 0x434
    memory: {0x430: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0xdd5ddc46 0x874d9a1f
       | 0xc17c007a 0xff76c888
       | 0xd8091f08 0xb76f191c
       | 0xc060b8eb 0x1b5ebc4d
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
  expect: {memory: {0x434: 46dc5ddd1f9a4d87 a5a5a5a57a007cc1 88c876ffa5a5a5a5 081f09d81c196fb7}}
- name: SPART, mask 1111
  given:
    a0: 0x41c
    memory: {0x418: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0xebdbcb8f 0x73bd6943
       | 0x211a5809 0x6d83a174
       | 0xf8db070d 0x491ac2e7
       | 0x854c3823 0xa4998147
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x41c: 8fcbdbeb4369bd73 a5a5a5a509581a21 74a1836da5a5a5a5 0d07dbf8e7c21a49 a5a5a5a523384c85 478199a4}}
