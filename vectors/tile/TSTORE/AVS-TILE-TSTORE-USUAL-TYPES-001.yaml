id: AVS-TILE-TSTORE-USUAL-TYPES-001
summary: "TSTORE: word strides"
instruction: TSTORE
origin: avs fill, with the model's results
rule: The stride counts bytes, however wide the elements are
given: {a0: 0x428, a1: 12}
run: BSTART.TSTORE FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
cases:
- name: local, FP32, a stride of 12
  given:
    memory: {0x424: (a5)*32}
    tiles:
      T#1: FP32
       | snan 0xc69c017a 0xef3650ca
       | 0x30ed07db 0xd8e7785f 0x6be250c8
  expect: {memory: {0x428: 0100807f7a019cc6 ca5036efdb07ed30 5f78e7d8c850e26b}}
- name: local, FP32, a stride of 64
  given:
    a1: 64
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x464: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32
       | snan 0x53dc3089 0x86128d19
       | 0x207ee294 0x539a6b07 0x4662853a
  expect: {memory: {0x428: 0100807f8930dc53 198d1286, 0x468: 94e27e20076b9a53 3a856246}}
- name: local, FP32, a stride of -20
  given:
    a1: -20
    memory: {0x410: (a5)*40}
    tiles:
      T#1: FP32
       | snan 0x3cc4f0af 0x583cfa77
       | 0x8d32c101 0x5ce95aa2 0xaf0357a0
  expect: {memory: {0x414: 01c1328da25ae95c a05703af, 0x428: 0100807faff0c43c 77fa3c58}}
- name: local, FP32, a stride of 4096
  given:
    a1: 0x1000
    memory_size: 8192
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x1424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32
       | snan 0xbe6b3e3b 0xbbde357d
       | 0x3f671b72 0xd9a6997e 0x5abf5210
  expect: {memory: {0x428: 0100807f3b3e6bbe 7d35debb, 0x1428: 721b673f7e99a6d9 1052bf5a}}
- name: local, FP32, a stride of 32768
  given:
    a1: 0x8000
    memory_size: 65536
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x8424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32
       | snan 0x5e9a1a2a 0x6421ec69
       | 0x68b7f9e8 0x10993537 0xe493ed8e
  expect: {memory: {0x428: 0100807f2a1a9a5e 69ec2164, 0x8428: e8f9b76837359910 8eed93e4}}
- name: local, FP32, a stride of 65536
  given:
    a1: 0x10000
    memory_size: 131072
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x10424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32
       | snan 0xee943b78 0xa754f6e1
       | 0x42cc2915 0xd3c13487 0xe16a3abd
  expect: {memory: {0x428: 0100807f783b94ee e1f654a7, 0x10428: 1529cc428734c1d3 bd3a6ae1}}
- name: Shared, FP32, a stride of 12
  given:
    memory: {0x424: (a5)*32}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0x230bdcf2 0x9177ba12
       | 0x1e2df69f 0x26b7c6c0 0x9d9637aa
  run: &run1 BSTART.TSTORE FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x428: 0100807ff2dc0b23 12ba77919ff62d1e c0c6b726aa37969d}}
- name: Shared, FP32, a stride of 64
  given:
    a1: 64
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x464: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0xb26c1b37 0xa12b368e
       | 0x8a60278f 0x7e367708 0x2d4e8473
  run: *run1
  expect: {memory: {0x428: 0100807f371b6cb2 8e362ba1, 0x468: 8f27608a0877367e 73844e2d}}
- name: Shared, FP32, a stride of -20
  given:
    a1: -20
    memory: {0x410: (a5)*40}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0xc31eadca 0xe7ed7901
       | 0x55493686 0xa075fe0b 0x1ecac48c
  run: *run1
  expect: {memory: {0x414: 863649550bfe75a0 8cc4ca1e, 0x428: 0100807fcaad1ec3 0179ede7}}
- name: Shared, FP32, a stride of 4096
  given:
    a1: 0x1000
    memory_size: 8192
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x1424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0xa519895a 0xf6aec736
       | 0xd2a1022a 0xf77336b9 0xffaa9dba
  run: *run1
  expect: {memory: {0x428: 0100807f5a8919a5 36c7aef6, 0x1428: 2a02a1d2b93673f7 ba9daaff}}
- name: Shared, FP32, a stride of 32768
  given:
    a1: 0x8000
    memory_size: 65536
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x8424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0xfc39fc10 0x1c26209b
       | 0xab3aecbc 0x4bd1b789 0x8a84ea8d
  run: *run1
  expect: {memory: {0x428: 0100807f10fc39fc 9b20261c, 0x8428: bcec3aab89b7d14b 8dea848a}}
- name: Shared, FP32, a stride of 65536
  given:
    a1: 0x10000
    memory_size: 131072
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x10424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0x89ca4959 0x902c29fd
       | 0x003e2aaa 0xf295514f 0xef7a3462
  run: *run1
  expect: {memory: {0x428: 0100807f5949ca89 fd292c90, 0x10428: aa2a3e004f5195f2 62347aef}}
- name: CUBE, FP32, a stride of 12
  given:
    memory: {0x424: (a5)*32}
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32
       | snan 0xa0381233 0x9aafea59
       | 0xb1e7deec 0xcc8e196c 0x85bb91e2
  run: &run2 BSTART.TSTORE FP32; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x428: 0100807f331238a0 59eaaf9aecdee7b1 6c198ecce291bb85}}
- name: CUBE, FP32, a stride of 64
  given:
    a1: 64
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x464: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32
       | snan 0xf0c00492 0x514fd9f1
       | 0x5f6a2af8 0x5dc2034f 0x948e9f98
  run: *run2
  expect: {memory: {0x428: 0100807f9204c0f0 f1d94f51, 0x468: f82a6a5f4f03c25d 989f8e94}}
- name: CUBE, FP32, a stride of -20
  given:
    a1: -20
    memory: {0x410: (a5)*40}
    tiles:
      T#1: FP32 shape=4x8 layout=CUBE_N8
       | snan 0x94cb377a 0x72fa6adb
       | 0xadd332cd 0xa64865c2 0x1e01b15a
  run: &run3 BSTART.TSTORE FP32; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x414: cd32d3adc26548a6 5ab1011e, 0x428: 0100807f7a37cb94 db6afa72}}
- name: CUBE, FP32, a stride of 4096
  given:
    a1: 0x1000
    memory_size: 8192
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x1424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32
       | snan 0x197bec28 0x5a6b812c
       | 0x5602e84a 0xd4b2b0de 0xb5a96099
  run: *run2
  expect: {memory: {0x428: 0100807f28ec7b19 2c816b5a, 0x1428: 4ae80256deb0b2d4 9960a9b5}}
- name: CUBE, FP32, a stride of 32768
  given:
    a1: 0x8000
    memory_size: 65536
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x8424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32 shape=4x8 layout=CUBE_N8
       | snan 0xfc80a03e 0x78faf01a
       | 0x5a08ddc6 0x7ef1de84 0xb73698df
  run: *run3
  expect: {memory: {0x428: 0100807f3ea080fc 1af0fa78, 0x8428: c6dd085a84def17e df9836b7}}
- name: CUBE, FP32, a stride of 65536
  given:
    a1: 0x10000
    memory_size: 131072
    memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x10424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32 shape=4x8 layout=CUBE_N8
       | snan 0x0f0dd71e 0x2e2e42bc
       | 0x20209c9e 0xc8376c61 0x79da0569
  run: *run3
  expect: {memory: {0x428: 0100807f1ed70d0f bc422e2e, 0x10428: 9e9c2020616c37c8 6905da79}}
