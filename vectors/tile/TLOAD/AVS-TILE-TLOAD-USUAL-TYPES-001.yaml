id: AVS-TILE-TLOAD-USUAL-TYPES-001
summary: "TLOAD: word strides"
instruction: TLOAD
origin: avs fill, with the model's results
rule: The stride counts bytes, however wide the elements are
given: {a0: 0x428}
run: BSTART.TLOAD FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: local, FP32, a stride of 12
  given: {a1: 12, memory: {0x424: a5a5a5a50100807f 606429f7096da664 714dc58f0ac42730 d1e6971ca5a5a5a5}}
  expect:
    tiles:
      T#1: FP32
       | snan 0xf7296460 0x64a66d09
       | 0x8fc54d71 0x3027c40a 0x1c97e6d1
- name: local, FP32, a stride of 64
  given: {a1: 64, memory: {0x424: a5a5a5a50100807f fe06a987e37c645b a5a5a5a5, 0x464: a5a5a5a5fa6647e9 c3626615ccc9c3df a5a5a5a5}}
  expect:
    tiles:
      T#1: FP32
       | snan 0x87a906fe 0x5b647ce3
       | 0xe94766fa 0x156662c3 0xdfc3c9cc
- name: local, FP32, a stride of -20
  given: {a1: -20, memory: {0x410: a5a5a5a543c69a63 030080920428c2ee a5a5a5a5a5a5a5a5 0100807f11947ed8 711962caa5a5a5a5}}
  expect:
    tiles:
      T#1: FP32
       | snan 0xd87e9411 0xca621971
       | 0x639ac643 0x92800003 0xeec22804
- name: local, FP32, a stride of 4096
  given: {a1: 0x1000, memory_size: 8192, memory: {0x424: a5a5a5a50100807f 7fac346d478afe12 a5a5a5a5, 0x1424: a5a5a5a51871ec75 c4a532c3c6c477ff a5a5a5a5}}
  expect:
    tiles:
      T#1: FP32
       | snan 0x6d34ac7f 0x12fe8a47
       | 0x75ec7118 0xc332a5c4 0xff77c4c6
- name: local, FP32, a stride of 32768
  given: {a1: 0x8000, memory_size: 65536, memory: {0x424: a5a5a5a50100807f dd8f8103c970c30a a5a5a5a5, 0x8424: a5a5a5a5a9e2ce05 1502730ca20d15ae a5a5a5a5}}
  expect:
    tiles:
      T#1: FP32
       | snan 0x03818fdd 0x0ac370c9
       | 0x05cee2a9 0x0c730215 0xae150da2
- name: local, FP32, a stride of 65536
  given: {a1: 0x10000, memory_size: 131072, memory: {0x424: a5a5a5a50100807f ba5b2a68f5a265f8 a5a5a5a5, 0x10424: a5a5a5a5aa20ae47 8efaafb4b4d209a9 a5a5a5a5}}
  expect:
    tiles:
      T#1: FP32
       | snan 0x682a5bba 0xf865a2f5
       | 0x47ae20aa 0xb4affa8e 0xa909d2b4
- name: local, FP32, a stride of 0
  given: {memory: {0x424: a5a5a5a57c38d0aa 47ce0e1e3cb2dae7 a5a5a5a5}}
  expect: {tiles: {T#1: FP32 (| 0xaad0387c 0x1e0ece47 0xe7dab23c)*2}}
- name: local, FP32, a stride of 4
  given: {a1: 4, memory: {0x424: a5a5a5a50100807f a0da1918344e657a 0d20c16fa5a5a5a5}}
  expect:
    tiles:
      T#1: FP32
       | snan 0x1819daa0 0x7a654e34
       | 0x1819daa0 0x7a654e34 0x6fc1200d
- name: Shared, FP32, a stride of 12
  given: {a1: 12, memory: {0x424: a5a5a5a50100807f 0f91c7ecfa59fd9e 4588abe908935ec1 4df2d7cda5a5a5a5}}
  run: &run1 BSTART.TLOAD FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: FP32
       | snan 0xecc7910f 0x9efd59fa
       | 0xe9ab8845 0xc15e9308 0xcdd7f24d
- name: Shared, FP32, a stride of 64
  given: {a1: 64, memory: {0x424: a5a5a5a50100807f 73fb1eca9442ad2a a5a5a5a5, 0x464: a5a5a5a5e18cff6c 70c2c8cc320b0060 a5a5a5a5}}
  run: *run1
  expect:
    tiles:
      S37: FP32
       | snan 0xca1efb73 0x2aad4294
       | 0x6cff8ce1 0xccc8c270 0x60000b32
- name: Shared, FP32, a stride of -20
  given: {a1: -20, memory: {0x410: a5a5a5a53be43764 dcf4e5941044901d a5a5a5a5a5a5a5a5 0100807f5a4060fe c21e475fa5a5a5a5}}
  run: *run1
  expect:
    tiles:
      S37: FP32
       | snan 0xfe60405a 0x5f471ec2
       | 0x6437e43b 0x94e5f4dc 0x1d904410
- name: Shared, FP32, a stride of 4096
  given: {a1: 0x1000, memory_size: 8192, memory: {0x424: a5a5a5a50100807f d84bd03976b4c520 a5a5a5a5, 0x1424: a5a5a5a568072557 85675f8c0bf62f38 a5a5a5a5}}
  run: *run1
  expect:
    tiles:
      S37: FP32
       | snan 0x39d04bd8 0x20c5b476
       | 0x57250768 0x8c5f6785 0x382ff60b
- name: Shared, FP32, a stride of 32768
  given: {a1: 0x8000, memory_size: 65536, memory: {0x424: a5a5a5a50100807f 157950bce0059644 a5a5a5a5, 0x8424: a5a5a5a53ad3c4b7 e2dd8a9fb4355388 a5a5a5a5}}
  run: *run1
  expect:
    tiles:
      S37: FP32
       | snan 0xbc507915 0x449605e0
       | 0xb7c4d33a 0x9f8adde2 0x885335b4
- name: Shared, FP32, a stride of 65536
  given: {a1: 0x10000, memory_size: 131072, memory: {0x424: a5a5a5a50100807f eaec042d869ec260 a5a5a5a5, 0x10424: a5a5a5a5371dc38f 556d74b8637c760e a5a5a5a5}}
  run: *run1
  expect:
    tiles:
      S37: FP32
       | snan 0x2d04ecea 0x60c29e86
       | 0x8fc31d37 0xb8746d55 0x0e767c63
- name: Shared, FP32, a stride of 0
  given: {memory: {0x424: a5a5a5a56725c4a1 c02952b42640c845 a5a5a5a5}}
  run: *run1
  expect: {tiles: {S37: FP32 (| 0xa1c42567 0xb45229c0 0x45c84026)*2}}
- name: Shared, FP32, a stride of 4
  given: {a1: 4, memory: {0x424: a5a5a5a50100807f cb73bfb3e9263303 4e3c57a1a5a5a5a5}}
  run: *run1
  expect:
    tiles:
      S37: FP32
       | snan 0xb3bf73cb 0x033326e9
       | 0xb3bf73cb 0x033326e9 0xa1573c4e
- name: CUBE, FP32, a stride of 12
  given: {a1: 12, memory: {0x424: a5a5a5a50100807f c74d6ae7440d9ec7 55d00a4024d68242 f225fc15a5a5a5a5}}
  run: &run2 BSTART.TLOAD FP32; B.DATR ND2N8, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=4x8 layout=CUBE_N8 pad=0
       | snan 0xe76a4dc7 0xc79e0d44
       | 0x400ad055 0x4282d624 0x15fc25f2
- name: CUBE, FP32, a stride of 64
  given: {a1: 64, memory: {0x424: a5a5a5a50100807f ae2e870d547e1d7a a5a5a5a5, 0x464: a5a5a5a5c538fd4c 3a2615e44ee19f98 a5a5a5a5}}
  run: &run3 BSTART.TLOAD FP32; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32 pad=0
       | snan 0x0d872eae 0x7a1d7e54
       | 0x4cfd38c5 0xe415263a 0x989fe14e
- name: CUBE, FP32, a stride of -20
  given: {a1: -20, memory: {0x410: a5a5a5a53dc9086e 7f0d9d483173504f a5a5a5a5a5a5a5a5 0100807f44e03064 9378267aa5a5a5a5}}
  run: &run4 BSTART.TLOAD FP32; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x4 layout=CUBE_M16 pad=0
       | snan 0x6430e044 0x7a267893
       | 0x6e08c93d 0x489d0d7f 0x4f507331
- name: CUBE, FP32, a stride of 4096
  given: {a1: 0x1000, memory_size: 8192, memory: {0x424: a5a5a5a50100807f 300e8ce0b17e4ace a5a5a5a5, 0x1424: a5a5a5a58e5e4831 ad9b6bbdaca2373e a5a5a5a5}}
  run: *run4
  expect:
    tiles:
      T#1: FP32 shape=16x4 layout=CUBE_M16 pad=0
       | snan 0xe08c0e30 0xce4a7eb1
       | 0x31485e8e 0xbd6b9bad 0x3e37a2ac
- name: CUBE, FP32, a stride of 32768
  given: {a1: 0x8000, memory_size: 65536, memory: {0x424: a5a5a5a50100807f 97debf61bb3df994 a5a5a5a5, 0x8424: a5a5a5a5f38a9e66 0b97a40b5badd127 a5a5a5a5}}
  run: *run4
  expect:
    tiles:
      T#1: FP32 shape=16x4 layout=CUBE_M16 pad=0
       | snan 0x61bfde97 0x94f93dbb
       | 0x669e8af3 0x0ba4970b 0x27d1ad5b
- name: CUBE, FP32, a stride of 65536
  given: {a1: 0x10000, memory_size: 131072, memory: {0x424: a5a5a5a50100807f 0500614310614093 a5a5a5a5, 0x10424: a5a5a5a585730681 57de164478ffad2f a5a5a5a5}}
  run: *run3
  expect:
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32 pad=0
       | snan 0x43610005 0x93406110
       | 0x81067385 0x4416de57 0x2fadff78
- name: CUBE, FP32, a stride of 0
  given: {memory: {0x424: a5a5a5a5b3cf48ba 01b6345a8f3a6513 a5a5a5a5}}
  run: *run3
  expect: {tiles: {T#1: FP32 shape=32x3 layout=CUBE_M32 pad=0 (| 0xba48cfb3 0x5a34b601 0x13653a8f)*2}}
- name: CUBE, FP32, a stride of 4
  given: {a1: 4, memory: {0x424: a5a5a5a50100807f f17bbb5e0fb3e419 8abd73cda5a5a5a5}}
  run: *run2
  expect:
    tiles:
      T#1: FP32 shape=4x8 layout=CUBE_N8 pad=0
       | snan 0x5ebb7bf1 0x19e4b30f
       | 0x5ebb7bf1 0x19e4b30f 0xcd73bd8a
