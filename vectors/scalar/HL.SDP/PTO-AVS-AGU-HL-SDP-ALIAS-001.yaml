id: PTO-AVS-AGU-HL-SDP-ALIAS-001
summary: "HL.SDP: routing, aliasing, nowhere, every code"
instruction: HL.SDP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x798, 26, 0x5fc3cfac0288e4a8], u: [-14, 29, 30, 0x716b8b90e55898fe], memory: {0x728: 87f80217aa5bc853 4928770ca8898644}}
    run: hl.sdp t#4, u#4, [t#2, u#1<<3]
    expect: {memory: {0x728: a8e48802accfc35f fe9858e5908b6b71}}
  - name: full queues, U to T
    given: {t: [24, -1, 26, 0x9be721e53c5f59ed], u: [0x660, 29, 30, 0x78b478e91bbf1047], memory: {0x658: c981629a3973918a fd6c39a52d6f7d2b}}
    run: hl.sdp u#4, t#4, [u#1, t#2<<3]
    expect: {memory: {0x658: 4710bf1be978b478 ed595f3ce521e79b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x90, memory: {0x510: afd258e0fba716ee 1180af22fef0b016}}
    run: hl.sdp x3, x3, [x3, x3<<3]
    expect: {memory: {0x510: 9000000000000000 9000000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x6944c7a07d5e1a3c, a1: 0x440, a2: 1, memory: {0x448: e7dbeaf966c90153 6bd3817506e1e203}}
    run: hl.sdp zero, a0, [a1, a2<<3]
    expect: {memory: {0x448: 0000000000000000 3c1a5e7da0c74469}}
  - name: SrcD1 is zero
    given: {a0: 0x4df9a815a7b5b2a5, a1: 0x8b8, a2: -7, memory: {0x880: fb802c5af3794a93 9da5e9c3c080d913}}
    run: hl.sdp a0, zero, [a1, a2<<3]
    expect: {memory: {0x880: a5b2b5a715a8f94d 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0x8d11a8cb40e6504b, a1: 0x1a596ccb976c6797, a2: 11, memory: {0x58: 9d6049fd77f32f63 a785bf37ce0b0dfc}}
    run: hl.sdp a0, a1, [zero, a2<<3]
    expect: {memory: {0x58: 4b50e640cba8118d 97676c97cb6c591a}}
  - name: SrcR is zero
    given: {a0: 0xc3d9f93a23130977, a1: 0xc6dbb236fe2a1437, a2: 0x9b0, memory: {0x9b0: 791ea4e483ec99d0 0ff6f9d1fe6a2065}}
    run: hl.sdp a0, a1, [a2, zero<<3]
    expect: {memory: {0x9b0: 770913233af9d9c3 37142afe36b2dbc6}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xc4bb95bab34061bc, a0: 0x61354d27bb8fe8a7, a1: 0x59cf22381898edb6, a2: 0x71c0a059dbd736ca, a3: 0x501b8a031b6786d3, a5: 0x18223992e64d97a9, a6: 0xc7c5b97571330784, a7: 0x8dac07dd2cc3fb23, ra: 0xa3bd592ce1891557, s0: 0x7153733491bdb096, s2: 0x5f8, s3: 0x978, s4: 0xfffffff8000007e8, s5: 0x7b8, s6: 0x4e0, s8: 10, x0: -10, x1: -6, x2: 9, x3: -14, memory: {0x470: 4925e08856823b51 bf6fec3baa6082a6, 0x648: 65682546fcdceb92 794492d3ae375336, 0x770: add4e6e161e567dd fbfa44aeb31861da, 0x7b8: 215af16e6e3fd605 d9f187b88a2e5e8a, 0x928: 319420b3c3672936 6152863665980cab}}
    run: hl.sdp sp, a5, [s2, s8<<3]; hl.sdp a0, a6, [s3, x0.sw<<3]; hl.sdp a1, a7, [s4, x1.uw<<3]; hl.sdp a2, ra, [s5, x2.neg<<3]; hl.sdp a3, s0, [s6, x3<<3]
    expect: {memory: {0x470: d386671b038a1b50 96b0bd9134735371, 0x648: bc6140b3ba95bbc4 a9974de692392218, 0x770: ca36d7db59a0c071 571589e12c59bda3, 0x7b8: b6ed98183822cf59 23fbc32cdd07ac8d, 0x928: a7e88fbb274d3561 8407337175b9c5c7}}
  - name: turns 5 to 9
    given: {sp: -15, a0: 6, a1: -14, a2: 3, a3: 2, a4: 0x736ba4a112443229, a5: 0xbc4b4cb2e4ff6be4, a6: 0xa2962bd39257c7ef, a7: 0xeeebe868e9ab94b7, ra: 0x6867a1788ff2a26d, s1: 0x6763e56e12879189, s2: 0x4770696cf5a0a5e3, s3: 0x259b5fb9eaba0c3, s4: 0x9b7446e620eba099, s5: 0x4249f2d7ec8f01a, s7: 0x518, s8: 0x660, x0: 0xa58, x1: 0x928, x2: 0x588, memory: {0x4a0: 832e6911d13b23cf 79cf3c853b7ca852, 0x598: d5876cfd3770e7a7 9b9291b96c31870b, 0x690: 879ffffcb5abebdb 29046a27b81e8441, 0x940: 4f5c4a2f67e4f690 fde8d1c17ef37d22, 0xac8: e184ece52a9454d6 cdfa6265424e0a05}}
    run: hl.sdp a4, s1, [s7, sp.sw<<3]; hl.sdp a5, s2, [s8, a0.uw<<3]; hl.sdp a6, s3, [x0, a1.neg<<3]; hl.sdp a7, s4, [x1, a2<<3]; hl.sdp ra, s5, [x2, a3.sw<<3]
    expect: {memory: {0x4a0: 29324412a1a46b73 899187126ee56367, 0x598: 6da2f28f78a16768 1af0c87e2d9f2404, 0x690: e46bffe4b24c4bbc e3a5a0f56c697047, 0x940: b794abe968e8ebee 99a0eb20e646749b, 0xac8: efc75792d32b96a2 c3a0ab9efbb55902}}
  - name: turns 10 to 14
    given: {sp: 0x920, a0: 0x758, a1: 0x8d0, a2: 0xfffffff800000ab0, a4: -11, a5: 7, a6: -3, a7: -1, ra: -3, s0: 0xe4e1565417643ced, s1: 0xefe18ad53305bf2, s2: 0xac40dcd039c138d7, s3: 0xe08f7f6e0925a3ce, s4: 0x54fc2a1c3c86d9bf, s6: 0x3ea382d9fe934f59, s7: 0xca79fef3ad7fa344, s8: 0x8e30fd6f25f437ea, x0: 0xe79765062ce8e0cc, x1: 0xd141590b1e7ef6f3, x3: 0xfffffff800000a68, memory: {0x740: bfd42da5aa26e0f2 ad0c958e8903c9c2, 0x8c8: f9ce8800fb33c8de 8db01a1b33553577, 0x8e8: 7f218ce187c4a047 09a061a560aab29a, 0xa10: f914ac2696b1803f 459273555299c95c, 0xa98: 93e050f0f220c407 97432c21b6af76c7}}
    run: hl.sdp s0, s6, [x3, a4.uw<<3]; hl.sdp s1, s7, [sp, a5.neg<<3]; hl.sdp s2, s8, [a0, a6<<3]; hl.sdp s3, x0, [a1, a7.sw<<3]; hl.sdp s4, x1, [a2, ra.uw<<3]
    expect: {memory: {0x740: d738c139d0dc40ac ea37f4256ffd308e, 0x8c8: cea325096e7f8fe0 cce0e82c066597e7, 0x8e8: f25b3053ad18fe0e 44a37fadf3fe79ca, 0xa10: ed3c64175456e1e4 594f93fed982a33e, 0xa98: bfd9863c1c2afc54 f3f67e1e0b5941d1}}
  - name: turns 15 to 19
    given: {sp: 0xbd9108cfb309a250, a0: 0x26fc38bc3319e146, a1: 0xab9de5079bd3644e, a3: 0x9c0, a4: 0x8b8, a5: 0x5b8, a6: 0xfffffff800000b20, a7: 0x768, s0: -10, s1: 13, s2: 1, s3: -8, s4: 12, s5: 0xd69c358a9711b32a, s6: 0xdac87ffb1b3b36b5, s7: 0xe48e4a482eadba99, s8: 0x7ea643b44cb66f6, x0: 0x64f28d95ee5c40c1, x2: 0x50c35664aa5c1935, x3: 0x4c44c21b1d565b9e, memory: {0x5c0: d58212b780821832 bb6e3fd0ce7e9dba, 0x708: 757eac8398d4116a c570bac527752f0c, 0x920: 5fcc93f44fba1c60 4feb53e324cf3345, 0xa10: c1cf76de9259d244 dd6936d878cc3a81, 0xae0: e5a5b02fc8edbccd 271aab4625a091dc}}
    run: hl.sdp s5, x2, [a3, s0.neg<<3]; hl.sdp s6, x3, [a4, s1<<3]; hl.sdp s7, sp, [a5, s2.sw<<3]; hl.sdp s8, a0, [a6, s3.uw<<3]; hl.sdp x0, a1, [a7, s4.neg<<3]
    expect: {memory: {0x5c0: 99baad2e484a8ee4 50a209b3cf0891bd, 0x708: c1405cee958df264 4e64d39b07e59dab, 0x920: b5363b1bfb7fc8da 9e5b561d1bc2444c, 0xa10: 2ab311978a359cd6 35195caa6456c350, 0xae0: f666cb443b64ea07 46e11933bc38fc26}}
  - name: turns 20 to 24
    given: {sp: 0x443f158562cf2158, a2: 0x69904e7715a86c46, a3: 0x7b16ff8ddaee469b, a4: 0x263c6d29844888c7, a5: 0x1dd3c4d1a5e19ee5, ra: 0xa90, s0: 0x890, s1: 0xfffffff8000009a0, s2: 0x680, s5: 5, s6: 4, s7: -8, s8: 7, x1: 0xa053834acbc4e981, x2: 0x7f4f15ff972195aa, x3: 0x9c74d097c39f7980, t: [0x51a3273ff523a22e], u: [-10, 0xa10, 0x825f52591e5843f1], memory: {0x648: 6d8ff051e96e7c7b 3fd5c77cc64b505e, 0x8b0: 059a75cc0ca57254 39c43c10ec1212de, 0x960: 7136c6d8fb0ac056 05158c9f6e4616bc, 0x9c0: 0f113c752bd41249 17b8ac859a7722af, 0xab8: 3babde3c9192fee6 c3440953591a82a0}}
    run: hl.sdp x1, a2, [ra, s5<<3]; hl.sdp x2, a3, [s0, s6.sw<<3]; hl.sdp x3, a4, [s1, s7.uw<<3]; hl.sdp sp, a5, [s2, s8.neg<<3]; hl.sdp t#1, u#3, [u#2, u#1<<3]
    expect: {memory: {0x648: 5821cf6285153f44 e59ee1a5d1c4d31d, 0x8b0: aa952197ff154f7f 9b46eeda8dff167b, 0x960: 80799fc397d0749c c7884884296d3c26, 0x9c0: 2ea223f53f27a351 f143581e59525f82, 0xab8: 81e9c4cb4a8353a0 466ca815774e9069}}
  - name: turns 25
    given: {t: [24, 0x8432d6eb6add523], u: [28, -3, 0x7e0, 0x87cad7fd5ab102f4], memory: {0x7c8: a5da7c9902b327f5 e979db5de63e4fcb}}
    run: hl.sdp t#2, u#4, [u#3, u#2.sw<<3]
    expect: {memory: {0x7c8: 23d5adb66e2d4308 f402b15afdd7ca87}}
  - name: turns 26
    given: {t: [0x4fc69ae0870b9db1, 25, 0x5dde6d48533f08f], u: [28, 29, 8, 0x988], memory: {0x9c8: b9f5459ce6ab5559 d91cf2ad127f0aa2}}
    run: hl.sdp t#3, t#1, [u#4, u#3.uw<<3]
    expect: {memory: {0x9c8: 8ff03385d4e6dd05 b19d0b87e09ac64f}}
  - name: turns 27
    given: {t: [0x7d8, 0xc85d8f22554b68ed, 26, 0x1031bfec8f61a4eb], u: [28, 29, 30, -12], memory: {0x838: 592221f3b047d843 1df90b4a27ef61e1}}
    run: hl.sdp t#4, t#2, [t#1, u#4.neg<<3]
    expect: {memory: {0x838: eba4618fecbf3110 ed684b55228f5dc8}}
  - name: turns 28
    given: {t: [7, 0x708, 0xb38113ce95f6b526], u: [0x37e01a1c05cc6f2f], memory: {0x740: 416f289991755618 176a3d5ca02cf3b2}}
    run: hl.sdp u#1, t#3, [t#2, t#1<<3]
    expect: {memory: {0x740: 2f6fcc051c1ae037 26b5f695ce1381b3}}
  - name: turns 29
    given: {t: [24, -10, 0x700, 0xf40ccd8e023f80a6], u: [28, 0xca78f9581e3db9f5], memory: {0x6b0: 0d3aa95ad94af795 ad183f6203025172}}
    run: hl.sdp u#2, t#4, [t#3, t#2.sw<<3]
    expect: {memory: {0x6b0: f5b93d1e58f978ca a6803f028ecd0cf4}}
  - name: turns 30
    given: {t: [24, 25, 2, 0xa38], u: [0xcd5e4d9a6b659b7e, 29, 0x65b1a48e54023d40], memory: {0xa48: 975de96ae5811242 294001dd8e6eb578}}
    run: hl.sdp u#3, u#1, [t#4, t#3.uw<<3]
    expect: {memory: {0xa48: 403d02548ea4b165 7e9b656b9a4d5ecd}}
  - name: turns 31
    given: {t: [24, 25, 26, -13], u: [0x638, 0xffb4f9a3985b790e, 30, 0x52d522432e1b1101], memory: {0x6a0: df8b1a58f254c89a 2fe545628793f4c7}}
    run: hl.sdp u#4, u#2, [u#1, t#4.neg<<3]
    expect: {memory: {0x6a0: 01111b2e4322d552 0e795b98a3f9b4ff}}
