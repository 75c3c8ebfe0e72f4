id: PTO-AVS-ARCH-GLOBAL-MEMORY-ACCESS-MASK-BOUNDARY-001
summary: "TSTORE: kinds"
instruction: TSTORE
origin: avs fill, with the model's results
rule: Each selector and storage is its own transfer, for any PEs that it allows
given: {a0: 0x424, a1: 12}
expect: {fault: TileLegality}
cases:
- name: Shared, mask 1000
  breaks: shared-store-all-pes
  given:
    a0: 0x454
    memory: {0x450: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x1a4df708 0x944843d4
       | 0x8a2f6420 0x6cdc4557
       | 0xce0272e6 0xe06b83e0
       | 0x90b2c458 0xe7ac740c
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
- name: Shared, mask 0100
  breaks: shared-store-all-pes
  given:
    a0: 0x464
    memory: {0x460: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x03d7e610 0x0a983f57
       | 0xf18d925b 0x4876c004
       | 0x83a9603a 0x73eaba70
       | 0x4aa4c6cb 0x79cd974f
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
- name: Shared, mask 0010
  breaks: shared-store-all-pes
  given:
    a0: 0x46c
    memory: {0x468: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x19dca864 0x57d53501
       | 0x78c6225d 0x8780bf55
       | 0x9340bd36 0xa07da137
       | 0xe2bd50d8 0x29f42a58
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
- name: Shared, mask 0001
  breaks: shared-store-all-pes
  given:
    a0: 0x464
    memory: {0x460: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x24bb8018 0xc992c5a1
       | 0xa1f9e304 0x9cff9abc
       | 0x363a064a 0xe9e45c4b
       | 0xb6b99980 0x9b130d46
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
- name: Shared, mask 1100
  breaks: shared-store-all-pes
  given:
    memory: {0x420: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0xb1859e77 0x7836d856
       | 0xf21f80e0 0xb7638e14
       | 0x2492bd22 0x6bf6ed26
       | 0x2017a5e4 0x59278b4c
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
- name: Shared, mask 1110
  breaks: shared-store-all-pes
  given:
    a0: 0x45c
    memory: {0x458: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x50b2d951 0x927e9d5d
       | 0x3c4f7965 0x5fe87e12
       | 0x45d7b006 0x364e2b10
       | 0x7710e187 0x5a21082e
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
- name: Shared, mask 1111
  given:
    a0: 0x40c
    memory: {0x408: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x9a96acb5 0xc4e0cfdd
       | 0x91c31553 0x17bbbcfd
       | 0x09f67c7e 0x2d7fc068
       | 0xa9086944 0x97a5e6ae
  run: BSTART.TSTORE U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x40c: b5ac969addcfe0c4 a5a5a5a55315c391 fdbcbb17a5a5a5a5 7e7cf60968c07f2d a5a5a5a5446908a9 aee6a597}}
- name: SPART, mask 1000
  given:
    a0: 0x42c
    memory: {0x428: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x829bccfc 0x92a580bc
       | 0x365243d4 0x31e1b874
       | 0x6e96d91e 0x432ee9e6
       | 0x3e24afb4 0x781ed07a
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
  expect: {memory: {0x42c: fccc9b82bc80a592}}
- name: SPART, mask 0100
  given:
    a0: 0x404
    memory: {0x400: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x76d34ea0 0x55bda933
       | 0x15f06d97 0x958fa6db
       | 0x5fb35280 0xd7ac6d89
       | 0xda8eeed2 0xffe41434
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
  expect: {memory: {0x410: 976df015dba68f95}}
- name: SPART, mask 0010
  given:
    memory: {0x420: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x170dba76 0x8570c9f4
       | 0xe9638951 0x79c26ec9
       | 0x1db2b6f0 0xe6f1d890
       | 0x3f838af2 0x10fab1a0
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
  expect: {memory: {0x43c: f0b6b21d90d8f1e6}}
- name: SPART, mask 0001
  given:
    a0: 0x404
    memory: {0x400: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0xbe41e040 0x68ce25d2
       | 0x405ad36c 0x099b333c
       | 0x87f3d63e 0x6a7216df
       | 0x377dd501 0x5f29e06f
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
  expect: {memory: {0x428: 01d57d376fe0295f}}
- name: SPART, mask 1100
  given:
    a0: 0x40c
    memory: {0x408: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x6fb053f4 0x7fb31d89
       | 0x76145d40 0x9d9771f8
       | 0xb0395c6d 0x3020eda4
       | 0x4c4295f1 0x975e1f8d
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
  expect: {memory: {0x40c: f453b06f891db37f a5a5a5a5405d1476 f871979d}}
- name: SPART, mask 1110
  given:
    a0: 0x444
    memory: {0x440: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0x1d07cfc3 0x0556be8c
       | 0x53c1cc04 0xe764dbc2
       | 0x02843738 0xd8192999
       | 0x4c81e214 0xca512a8a
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
  expect: {memory: {0x444: c3cf071d8cbe5605 a5a5a5a504ccc153 c2db64e7a5a5a5a5 38378402992919d8}}
- name: SPART, mask 1111
  given:
    memory: {0x420: (a5)*52}
    tiles:
      S37: U32 shape=4x8 pad=5
       | 0xa7eec666 0x2daaf14a
       | 0xa4ddb8db 0x358f42ce
       | 0xd18b33cb 0x8be2bbe6
       | 0x45f35dd5 0x0d603b18
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x424: 66c6eea74af1aa2d a5a5a5a5dbb8dda4 ce428f35a5a5a5a5 cb338bd1e6bbe28b a5a5a5a5d55df345 183b600d}}
