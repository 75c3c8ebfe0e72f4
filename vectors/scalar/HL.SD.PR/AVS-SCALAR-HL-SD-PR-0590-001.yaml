id: AVS-SCALAR-HL-SD-PR-0590-001
summary: HL.SD.PR in 0.59.0
instruction: HL.SD.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xc928a2e27351b5c8, a1: 0x670, a2: 13, a3: -91, memory: {0x608: 7173dce430b82233}}
    run: 0x1641b049282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x5100010a24232557, a0: 0x976306abbc493a4c, a1: 0x1a4cfc15d93dda9c, a2: 0x4123b89d18ce7733, a3: 0x6cc1df2a2f109a48, a5: 0x8b0, a6: 0x568, a7: 0x4c0, ra: 0x9b0, s0: 0xac8, s2: -11, s3: 8, s4: -3, s5: 9, s6: -3, memory: {0x4a8: f7d1ae60cff73024, 0x5a8: 497d51746c3b7dc1, 0x858: 1fe39a0433cf3c68, 0x9f8: 1165ae58b8601a37, 0xab0: 418abeeb2d339fcc}}
    run: |
      hl.sd.pr sp, [a5, s2<<3], ->s8
      hl.sd.pr a0, [a6, s3.uw<<3], ->x0
      hl.sd.pr a1, [a7, s4.sw<<3], ->x1
      hl.sd.pr a2, [ra, s5<<3], ->x2
      hl.sd.pr a3, [s0, s6<<3], ->x3
    expect: {s8: 0x858, x0: 0x5a8, x1: 0x4a8, x2: 0x9f8, x3: 0xab0, memory: {0x4a8: 9cda3dd915fc4c1a, 0x5a8: 4c3a49bcab066397, 0x858: 572523240a010051, 0x9f8: 3377ce189db82341, 0xab0: 489a102f2adfc16c}}
  - name: turns 5 to 9
    given: {a4: 0x4d4eb840b772845b, a5: 0x1fd5b2a16a52002b, a6: 0xfd2407d346f45081, a7: 0x356b8b99f0e23d81, ra: 0x723e56f64b53e930, s1: 0xfffffff800000950, s2: 0x7f0, s3: 0x608, s4: 0x578, s5: 0xab0, s7: -3, s8: 11, x0: 10, x1: -11, x2: 8, memory: {0x520: 43a9836c038da54c, 0x658: c73f8e326430771d, 0x848: e188a0e9a375f103, 0x938: 9799294ed9c71d2c, 0xaf0: 45ad5d96d7508963}}
    run: |
      hl.sd.pr a4, [s1, s7.uw<<3], ->sp
      hl.sd.pr a5, [s2, s8.sw<<3], ->a0
      hl.sd.pr a6, [s3, x0<<3], ->a1
      hl.sd.pr a7, [s4, x1<<3], ->a2
      hl.sd.pr ra, [s5, x2.uw<<3], ->a3
    expect: {sp: 0x938, a0: 0x848, a1: 0x658, a2: 0x520, a3: 0xaf0, memory: {0x520: 813de2f0998b6b35, 0x658: 8150f446d30724fd, 0x848: 2b00526aa1b2d51f, 0x938: 5b8472b740b84e4d, 0xaf0: 30e9534bf6563e72}}
  - name: turns 10 to 14
    given: {sp: -2, a0: 13, a1: -1, a2: -3, s0: 0x7d03afc4996c1784, s1: 0x35ce4dbb35cd5c43, s2: 0xc41eab40898b1b02, s3: 0x153f19ea2cc0c838, s4: 0xf75a6a408e28791e, s6: 0x770, s7: 0x958, s8: 0x680, x0: 0xfffffff800000918, x1: 0xa48, x3: 4, memory: {0x6e8: d371cb2eba8102c3, 0x790: c7fb715ab6ac80fb, 0x910: cb48ada21cc916cc, 0x948: bbd5bf84c12cd82e, 0xa30: 8f552b271ab4d8d3}}
    run: |
      hl.sd.pr s0, [s6, x3.sw<<3], ->a4
      hl.sd.pr s1, [s7, sp<<3], ->a5
      hl.sd.pr s2, [s8, a0<<3], ->a6
      hl.sd.pr s3, [x0, a1.uw<<3], ->a7
      hl.sd.pr s4, [x1, a2.sw<<3], ->ra
    expect: {a4: 0x790, a5: 0x948, a6: 0x6e8, a7: 0x910, ra: 0xa30, memory: {0x6e8: 021b8b8940ab1ec4, 0x790: 84176c99c4af037d, 0x910: 38c8c02cea193f15, 0x948: 435ccd35bb4dce35, 0xa30: 1e79288e406a5af7}}
  - name: turns 15 to 19
    given: {sp: 0xfffffff800000528, a0: 0x838, a1: 0x5f8, a3: 2, a4: 15, a5: -7, a6: 4, a7: 1, s5: 0xe86078b60dcb47b9, s6: 0xece54f06dcc145d8, s7: 0x4c90ef6df73e9c13, s8: 0xcda36734c4c01925, x0: 0x5633b8871676a9a2, x2: 0x810, x3: 0x678, memory: {0x4f0: 95db42f3b433ee37, 0x600: af0b170396024999, 0x6f0: af85cd031ef72e5d, 0x820: fd08f2722ac1baf8, 0x858: 29802e53be088c2f}}
    run: |
      hl.sd.pr s5, [x2, a3<<3], ->s0
      hl.sd.pr s6, [x3, a4<<3], ->s1
      hl.sd.pr s7, [sp, a5.uw<<3], ->s2
      hl.sd.pr s8, [a0, a6.sw<<3], ->s3
      hl.sd.pr x0, [a1, a7<<3], ->s4
    expect: {s0: 0x820, s1: 0x6f0, s2: 0x4f0, s3: 0x858, s4: 0x600, memory: {0x4f0: 139c3ef76def904c, 0x600: a2a9761687b83356, 0x6f0: d845c1dc064fe5ec, 0x820: b947cb0db67860e8, 0x858: 2519c0c43467a3cd}}
  - name: turns 20 to 24
    given: {sp: 0x69b25349ecbf9338, a2: 0xa58, a3: 0xfffffff800000558, a4: 0x6f8, a5: 0x930, ra: 5, s0: -8, s1: -6, s2: 13, x1: 0xd983c7f3f8f04b34, x2: 0xbbd19fc8c2c3f123, x3: 0x7827d4145e342f35, t: [0x27922f870cfd5238], u: [28, -3, 0xae8], memory: {0x518: 6debd338ed1786df, 0x6c8: af0fa60a78beb5b2, 0x998: 5b01643d6525f275, 0xa80: fdb345325d6d74c3, 0xad0: 6d592ca35dd25235}}
    run: |
      hl.sd.pr x1, [a2, ra<<3], ->s5
      hl.sd.pr x2, [a3, s0.uw<<3], ->s6
      hl.sd.pr x3, [a4, s1.sw<<3], ->s7
      hl.sd.pr sp, [a5, s2<<3], ->s8
      hl.sd.pr t#1, [u#3, u#2<<3], ->x0
    expect: {s5: 0xa80, s6: 0x518, s7: 0x6c8, s8: 0x998, x0: 0xad0, memory: {0x518: 23f1c3c2c89fd1bb, 0x6c8: 352f345e14d42778, 0x998: 3893bfec4953b269, 0xa80: 344bf0f8f3c783d9, 0xad0: 3852fd0c872f9227}}
  - name: turns 25
    given: {t: [24, 0xfdb46145726c9772], u: [28, 29, 10, 0x778], memory: {0x7c8: 7541497be8d9aaf4}}
    run: hl.sd.pr t#2, [u#4, u#3.uw<<3], ->x1
    expect: {x1: 0x7c8, memory: {0x7c8: 72976c724561b4fd}}
  - name: turns 26
    given: {t: [0xaf0, 25, 0x3091aaf75b34809], u: [28, 29, 30, -9], memory: {0xaa8: d5ed7f783bec4e59}}
    run: hl.sd.pr t#3, [t#1, u#4.sw<<3], ->x2
    expect: {x2: 0xaa8, memory: {0xaa8: 0948b375af1a0903}}
  - name: turns 27
    given: {t: [4, 0x638, 26, 0xf9467c5f7172decc], memory: {0x658: 2de4dce854f28c66}}
    run: hl.sd.pr t#4, [t#2, t#1<<3], ->x3
    expect: {x3: 0x658, memory: {0x658: ccde72715f7c46f9}}
  - name: turns 28
    given: {t: [24, -3, 0x970], u: [0x74376cd2f73d05d], memory: {0x958: 9d17eeb666ba0163}}
    run: hl.sd.pr u#1, [t#3, t#2<<3], ->sp
    expect: {sp: 0x958, memory: {0x958: 5dd0732fcd764307}}
  - name: turns 29
    given: {t: [24, 25, -14, 0xfffffff800000990], u: [28, 0x3afa40d25c66d0a9], memory: {0x920: 0b8e05448ca776f9}}
    run: hl.sd.pr u#2, [t#4, t#3.uw<<3], ->a0
    expect: {a0: 0x920, memory: {0x920: a9d0665cd240fa3a}}
  - name: turns 30
    given: {t: [24, 25, 26, 4], u: [0x580, 29, 0x8d13e3cbab972fb], memory: {0x5a0: 591adfa0bfa175e2}}
    run: hl.sd.pr u#3, [u#1, t#4.sw<<3], ->a1
    expect: {a1: 0x5a0, memory: {0x5a0: fb72b9ba3c3ed108}}
  - name: turns 31
    given: {u: [3, 0x818, 30, 0x2af1320c7845444e], memory: {0x830: 277002ea552fa299}}
    run: hl.sd.pr u#4, [u#2, u#1<<3], ->a2
    expect: {a2: 0x830, memory: {0x830: 4e4445780c32f12a}}
