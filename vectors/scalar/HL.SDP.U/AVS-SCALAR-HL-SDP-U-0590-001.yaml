id: AVS-SCALAR-HL-SDP-U-0590-001
summary: HL.SDP.U in 0.59.0
instruction: HL.SDP.U
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xfc639b4841a0f650, a1: 0xe10e43da0bcfb512, a2: 0xa69, a3: -7, memory: {0xa70: d90d66a80cdd3edf 3f0cfc5c60da30bc}}
    run: 0x1652704900de
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xdb6e4a064d02dd35, a0: 0x3be1af4a8fbc01d0, a1: 0x6dd58e6ba657641e, a2: 0x87eab2c180c877a6, a3: 0x9373b296bfef551c, a5: 0x6d2979a6fc9bc8c7, a6: 0xe934355ec734b092, a7: 0x3937621b98f5486, ra: 0x81d83b5914ecda9c, s0: 0x9cdef8374f49b90e, s2: 0x4ec, s3: 0x833, s4: 0xffffffff000009d2, s5: 0x73d, s6: 0x65b, s8: 12, x0: 5, x1: -2, x2: -13, x3: -11, memory: {0x4f8: bd27a7f6067720e9 87c83a7b1f09ba62, 0x650: d580e8ff2c7e202a ff9733ec8a33cd79, 0x730: fd2d53d94357e55a 7999a14d453fcdd7, 0x838: c949db3540123792 4bf48e562c24151f, 0x9d0: 5ff7f8dc3db05191 53617f7323ffb99f}}
    run: hl.sdp.u sp, a5, [s2, s8]; hl.sdp.u a0, a6, [s3, x0.sw]; hl.sdp.u a1, a7, [s4, x1.uw]; hl.sdp.u a2, ra, [s5, x2]; hl.sdp.u a3, s0, [s6, x3]
    expect: {memory: {0x4f8: 35dd024d064a6edb c7c89bfca679296d, 0x650: 1c55efbf96b27393 0eb9494f37f8de9c, 0x730: a677c880c1b2ea87 9cdaec14593bd881, 0x838: d001bc8f4aafe13b 92b034c75e3534e9, 0x9d0: 1e6457a66b8ed56d 86548fb921769303}}
  - name: turns 5 to 9
    given: {sp: -1, a0: 9, a1: 5, a2: -4, a3: 5, a4: 0xad3650f20c4a474b, a5: 0xfba8d2860effd69f, a6: 0x3eb64099faff803d, a7: 0x825b9b362e0931a7, ra: 0xe439902e20541c80, s1: 0x314bfbc5d7ff3893, s2: 0x7672beb5c9f35f1d, s3: 0x97126ad886f16bee, s4: 0xe70820a0cb43b76, s5: 0x3e4125b447a73b21, s7: 0xad9, s8: 0x6ef, x0: 0x4c3, x1: 0x7c4, x2: 0x5ab, memory: {0x4c8: 1fa7c77ca2cbc5f2 917113f5242747e6, 0x5b0: ef43874d33c9c7df a313f253ce8e6c02, 0x6f8: f76006d934d8db62 4b82f1c8891085a5, 0x7c0: 45170ccffa5910ce 495d4c01bb78195d, 0xad8: 812ba263154cb9eb f931ba7720ed62f9}}
    run: hl.sdp.u a4, s1, [s7, sp.sw]; hl.sdp.u a5, s2, [s8, a0.uw]; hl.sdp.u a6, s3, [x0, a1]; hl.sdp.u a7, s4, [x1, a2]; hl.sdp.u ra, s5, [x2, a3.sw]
    expect: {memory: {0x4c8: 3d80fffa9940b63e ee6bf186d86a1297, 0x5b0: 801c54202e9039e4 213ba747b425413e, 0x6f8: 9fd6ff0e86d2a8fb 1d5ff3c9b5be7276, 0x7c0: a731092e369b5b82 763bb40c0a82700e, 0xad8: 4b474a0cf25036ad 9338ffd7c5fb4b31}}
  - name: turns 10 to 14
    given: {sp: 0x6aa, a0: 0x5b1, a1: 0x4d0, a2: 0x7b1, a4: -8, a5: 6, a6: -1, a7: -8, ra: 15, s0: 0x5ef858f244462478, s1: 0x4d9353188b27ce89, s2: 0x947d7f9deac72b13, s3: 0x18f96069e1fdb09, s4: 0xd7e58006c00a385, s6: 0xd4af9eec29971a2d, s7: 0xc464e55d9b473db6, s8: 0x8f9c77ef4113d33b, x0: 0xe6fc7c86b23faf20, x1: 0x9c1a4b709b241537, x3: 0xffffffff00000598, memory: {0x4c8: 6b91535ce56b7563 77f4a1a2658a4c6e, 0x590: 9f66b63ce51b66d3 c345eccd4050fccf, 0x5b0: eb38a869819c90fb ab9d86006b4cddcb, 0x6b0: a95cf95af6e15d59 2fa51916cb1991c5, 0x7c0: 07e4f988032eab58 538d59fe7ef61b6b}}
    run: hl.sdp.u s0, s6, [x3, a4.uw]; hl.sdp.u s1, s7, [sp, a5]; hl.sdp.u s2, s8, [a0, a6]; hl.sdp.u s3, x0, [a1, a7.sw]; hl.sdp.u s4, x1, [a2, ra.uw]
    expect: {memory: {0x4c8: 09db1f9e06968f01 20af3fb2867cfce6, 0x590: 78244644f258f85e 2d1a9729ec9eafd4, 0x5b0: 132bc7ea9d7f7d94 3bd31341ef779c8f, 0x6b0: 89ce278b1853934d b63d479b5de564c4, 0x7c0: 85a3006c00587e0d 3715249b704b1a9c}}
  - name: turns 15 to 19
    given: {sp: 0x53745a9859f8320d, a0: 0xade6bc1fbd9879eb, a1: 0xe3cd9f33279907b2, a3: 0xa82, a4: 0x993, a5: 0x647, a6: 0xffffffff000005b6, a7: 0xa94, s0: -2, s1: 13, s2: 1, s3: -14, s4: 12, s5: 0x46ee2be8f75333c2, s6: 0x37ecff0eeb8da31a, s7: 0x8a426310dbadc4ef, s8: 0xc3ba405ff0bc3b74, x0: 0x14b4aaa2f36418da, x2: 0x91de021beb12fedc, x3: 0x8e54fd7457fdd864, memory: {0x5a8: 397efb8fda0b77ec 63e35659e0f317b2, 0x648: 3d6531092155b273 3ba019f5368ec5df, 0x9a0: e318082c71726f63 1759155302b97a13, 0xa80: eb1a8dc37517e97c e74334472c2417c8, 0xaa0: 512b9f7ccb440de3 911319f2cde12222}}
    run: hl.sdp.u s5, x2, [a3, s0]; hl.sdp.u s6, x3, [a4, s1]; hl.sdp.u s7, sp, [a5, s2.sw]; hl.sdp.u s8, a0, [a6, s3.uw]; hl.sdp.u x0, a1, [a7, s4]
    expect: {memory: {0x5a8: 743bbcf05f40bac3 eb7998bd1fbce6ad, 0x648: efc4addb1063428a 0d32f859985a7453, 0x9a0: 1aa38deb0effec37 64d8fd5774fd548e, 0xa80: c23353f7e82bee46 dcfe12eb1b02de91, 0xaa0: da1864f3a2aab414 b2079927339fcde3}}
  - name: turns 20 to 24
    given: {sp: 0x1cb7139740ef1952, a2: 0x4904b67b8a16760c, a3: 0x8d45f2574498c442, a4: 0x104026ce85e57125, a5: 0x1dfc1c2b9bfcd22e, ra: 0x890, s0: 0x953, s1: 0x69f, s2: 0xa5a, s5: 8, s6: 13, s7: 9, s8: -2, x1: 0xed762da4556ea897, x2: 0x572230ca38e3de63, x3: 0x35e5cde0cfc20fa8, t: [0x9033b128ae503007], u: [6, 0x5d2, 0xd9e7aefb4ddcaf6c], memory: {0x5d8: d1b3cf2b888645b8 65920f54fd59cc46, 0x6a8: fd168a8cb024182a 05efe06bdfb23430, 0x898: 853e4c865e62caa6 47f272d7f7d31c96, 0x960: 411e1e81e057c847 cd90df8a3836bb9f, 0xa58: b1f384fdaa391620 8178a30ff902650a}}
    run: hl.sdp.u x1, a2, [ra, s5]; hl.sdp.u x2, a3, [s0, s6.sw]; hl.sdp.u x3, a4, [s1, s7.uw]; hl.sdp.u sp, a5, [s2, s8]; hl.sdp.u t#1, u#3, [u#2, u#1]
    expect: {memory: {0x5d8: 073050ae28b13390 6cafdc4dfbaee7d9, 0x6a8: a80fc2cfe0cde535 2571e585ce264010, 0x898: 97a86e55a42d76ed 0c76168a7bb60449, 0x960: 63dee338ca302257 42c4984457f2458d, 0xa58: 5219ef409713b71c 2ed2fc9b2b1cfc1d}}
  - name: turns 25
    given: {t: [24, 0xdf7be260b893a8d9], u: [28, 7, 0x7a9, 0x3a3e474a4f9244d2], memory: {0x7b0: 4f63110c28a36386 ef2f35836588908e}}
    run: hl.sdp.u t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0x7b0: d9a893b860e27bdf d244924f4a473e3a}}
  - name: turns 26
    given: {t: [0x581897259db050a7, 25, 0x9b7f43d46aeb71ed], u: [28, 29, 6, 0x6b2], memory: {0x6b8: 0f7396e1681e7732 7b11b113b9c8d325}}
    run: hl.sdp.u t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0x6b8: ed71eb6ad4437f9b a750b09d25971858}}
  - name: turns 27
    given: {t: [0x4db, 0xd186bf9992726cb3, 26, 0x6945dbd3c9febebd], u: [28, 29, 30, 5], memory: {0x4e0: b32f6851bc6f1aee a73c03f05d524fa4}}
    run: hl.sdp.u t#4, t#2, [t#1, u#4]
    expect: {memory: {0x4e0: bdbefec9d3db4569 b36c729299bf86d1}}
  - name: turns 28
    given: {t: [-10, 0x5da, 0x3fe6531bce377a2b], u: [0x8663d92acc25cd85], memory: {0x5d0: 87ef062e74ce821a 97f706930062248f}}
    run: hl.sdp.u u#1, t#3, [t#2, t#1]
    expect: {memory: {0x5d0: 85cd25cc2ad96386 2b7a37ce1b53e63f}}
  - name: turns 29
    given: {t: [24, -1, 0xa49, 0x283be698b8ef0fa4], u: [28, 0xc885f3a0b2f68523], memory: {0xa48: 3586156b655645e3 438821460b28db95}}
    run: hl.sdp.u u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0xa48: 2385f6b2a0f385c8 a40fefb898e63b28}}
  - name: turns 30
    given: {t: [24, 25, -13, 0xffffffff0000071d], u: [0xb5005c07863e6cd8, 29, 0x3e6f437bb2a9294d], memory: {0x710: c9ba7a954d097aca 9f886858522ea565}}
    run: hl.sdp.u u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0x710: 4d29a9b27b436f3e d86c3e86075c00b5}}
  - name: turns 31
    given: {t: [24, 25, 26, -1], u: [0x6c9, 0xb2420474fa4411b2, 30, 0x68f2d925292a02be], memory: {0x6c8: fb4a633c048da21f 3f4faea08ee92c99}}
    run: hl.sdp.u u#4, u#2, [u#1, t#4]
    expect: {memory: {0x6c8: be022a2925d9f268 b21144fa740442b2}}
