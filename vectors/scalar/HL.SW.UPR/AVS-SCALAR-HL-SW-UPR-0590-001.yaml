id: AVS-SCALAR-HL-SW-UPR-0590-001
summary: HL.SW.UPR in 0.59.0
instruction: HL.SW.UPR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x7837d3df7205a5d3, a1: 0x569, a2: -11, a3: -91, memory: {0x574: a38c7f51}}
    run: 0x1641e049282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x50ad21dc48a2b029, a0: 0x737b2e03e6df18d, a1: 0x63c5d88d088fbbf8, a2: 0xbce3af76c94084b1, a3: 0xe4cdfc36e283bcc4, a5: 0x81b, a6: 0xaa2, a7: 0x798, ra: 0x747, s0: 0x4b8, s2: 9, s3: 10, s4: -8, s5: 13, s6: 8, memory: {0x4c0: 3b4a0ec9, 0x754: 570aa6da, 0x790: 2534ea0f, 0x824: 2bb2e030, 0xaac: e3ad748e}}
    run: hl.sw.upr sp, [a5, s2], ->s8; hl.sw.upr a0, [a6, s3.uw], ->x0; hl.sw.upr a1, [a7, s4.sw], ->x1; hl.sw.upr a2, [ra, s5], ->x2; hl.sw.upr a3, [s0, s6], ->x3
    expect: {s8: 0x824, x0: 0xaac, x1: 0x790, x2: 0x754, x3: 0x4c0, memory: {0x4c0: c4bc83e2, 0x754: b18440c9, 0x790: f8bb8f08, 0x824: 29b0a248, 0xaac: 8df16d3e}}
  - name: turns 5 to 9
    given: {a4: 0xb0b3dc92e24cde2c, a5: 0x6ba67de8f234d291, a6: 0xec1a409a8287d421, a7: 0x793dbc3ee54f2a7c, ra: 0xee8da2e3152cd14a, s1: 0xffffffff000004f9, s2: 0x790, s3: 0x6f7, s4: 0x6f6, s5: 0xffffffff0000073b, s7: -13, s8: 12, x0: 1, x1: 14, x2: -15, memory: {0x4ec: ef1ae361, 0x6f8: 91dd6343, 0x704: fbf111f9, 0x72c: 11b5a7e8, 0x79c: 81310ef9}}
    run: hl.sw.upr a4, [s1, s7.uw], ->sp; hl.sw.upr a5, [s2, s8.sw], ->a0; hl.sw.upr a6, [s3, x0], ->a1; hl.sw.upr a7, [s4, x1], ->a2; hl.sw.upr ra, [s5, x2.uw], ->a3
    expect: {sp: 0x4ec, a0: 0x79c, a1: 0x6f8, a2: 0x704, a3: 0x72c, memory: {0x4ec: 2cde4ce2, 0x6f8: 21d48782, 0x704: 7c2a4fe5, 0x72c: 4ad12c15, 0x79c: 91d234f2}}
  - name: turns 10 to 14
    given: {sp: 7, a0: -7, a1: -14, a2: 4, s0: 0xb0dc6050644b5fd3, s1: 0xef9cc70402c40c60, s2: 0xd63466dfcfd5e3af, s3: 0xba3bcc35e64140ef, s4: 0xa56c1a0e2c36b326, s6: 0x947, s7: 0x805, s8: 0x753, x0: 0xffffffff00000582, x1: 0x7f0, x3: -7, memory: {0x574: c79613f3, 0x74c: ddd302c8, 0x7f4: e7412576, 0x80c: 4fd8618b, 0x940: 1303615a}}
    run: hl.sw.upr s0, [s6, x3.sw], ->a4; hl.sw.upr s1, [s7, sp], ->a5; hl.sw.upr s2, [s8, a0], ->a6; hl.sw.upr s3, [x0, a1.uw], ->a7; hl.sw.upr s4, [x1, a2.sw], ->ra
    expect: {a4: 0x940, a5: 0x80c, a6: 0x74c, a7: 0x574, ra: 0x7f4, memory: {0x574: ef4041e6, 0x74c: afe3d5cf, 0x7f4: 26b3362c, 0x80c: 600cc402, 0x940: d35f4b64}}
  - name: turns 15 to 19
    given: {sp: 0xffffffff0000090b, a0: 0x882, a1: 0x7dd, a3: -4, a4: 7, a5: -3, a6: -6, a7: -1, s5: 0x1b1aefd68fbb7012, s6: 0x10319e5825a99467, s7: 0xa83c67e93224984f, s8: 0x8bf6dba04563eb78, x0: 0xe6db684b53279fa2, x2: 0x77c, x3: 0x749, memory: {0x750: 115fcb29, 0x778: 6b2da8ab, 0x7dc: a377a677, 0x87c: 79540141, 0x908: ef0ba2a6}}
    run: hl.sw.upr s5, [x2, a3], ->s0; hl.sw.upr s6, [x3, a4], ->s1; hl.sw.upr s7, [sp, a5.uw], ->s2; hl.sw.upr s8, [a0, a6.sw], ->s3; hl.sw.upr x0, [a1, a7], ->s4
    expect: {s0: 0x778, s1: 0x750, s2: 0x908, s3: 0x87c, s4: 0x7dc, memory: {0x750: 6794a925, 0x778: 1270bb8f, 0x7dc: a29f2753, 0x87c: 78eb6345, 0x908: 4f982432}}
  - name: turns 20 to 24
    given: {sp: 0xd77173df1426e887, a2: 0x4e8, a3: 0xffffffff00000774, a4: 0x6fd, a5: 0x861, ra: -8, s0: -8, s1: -13, s2: -1, x1: 0x64681f1d7419b788, x2: 0x7a368c4745813e9c, x3: 0xc3d5988adebcb435, t: [0xcc9bab80430f918d], u: [28, 5, 0x8ab], memory: {0x4e0: 97b76333, 0x6f0: 376a5c75, 0x76c: f178c3e6, 0x860: fbf44494, 0x8b0: edf088be}}
    run: hl.sw.upr x1, [a2, ra], ->s5; hl.sw.upr x2, [a3, s0.uw], ->s6; hl.sw.upr x3, [a4, s1.sw], ->s7; hl.sw.upr sp, [a5, s2], ->s8; hl.sw.upr t#1, [u#3, u#2], ->x0
    expect: {s5: 0x4e0, s6: 0x76c, s7: 0x6f0, s8: 0x860, x0: 0x8b0, memory: {0x4e0: 88b71974, 0x6f0: 35b4bcde, 0x76c: 9c3e8145, 0x860: 87e82614, 0x8b0: 8d910f43}}
  - name: turns 25
    given: {t: [24, 0xb30b3ebd5681384b], u: [28, 29, -13, 0xffffffff000009c1], memory: {0x9b4: 79ab9c0c}}
    run: hl.sw.upr t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x9b4, memory: {0x9b4: 4b388156}}
  - name: turns 26
    given: {t: [0x57e, 25, 0x26433c2f1053bdc], u: [28, 29, 30, -6], memory: {0x578: 1f02ca67}}
    run: hl.sw.upr t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x578, memory: {0x578: dc3b05f1}}
  - name: turns 27
    given: {t: [13, 0x92b, 26, 0x29258f53618bfcd5], memory: {0x938: 79aa812e}}
    run: hl.sw.upr t#4, [t#2, t#1], ->x3
    expect: {x3: 0x938, memory: {0x938: d5fc8b61}}
  - name: turns 28
    given: {t: [24, 3, 0x4fd], u: [0xd81b553baf629ca0], memory: {0x500: b9703fd2}}
    run: hl.sw.upr u#1, [t#3, t#2], ->sp
    expect: {sp: 0x500, memory: {0x500: a09c62af}}
  - name: turns 29
    given: {t: [24, 25, 9, 0xacf], u: [28, 0x5d280d168cc802c8], memory: {0xad8: f5a603c5}}
    run: hl.sw.upr u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0xad8, memory: {0xad8: c802c88c}}
  - name: turns 30
    given: {t: [24, 25, 26, 11], u: [0x71d, 29, 0x4bb6b977e631744c], memory: {0x728: 2710255e}}
    run: hl.sw.upr u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x728, memory: {0x728: 4c7431e6}}
  - name: turns 31
    given: {u: [-7, 0x7a7, 30, 0xba4630b50215447b], memory: {0x7a0: f1c57b6e}}
    run: hl.sw.upr u#4, [u#2, u#1], ->a2
    expect: {a2: 0x7a0, memory: {0x7a0: 7b441502}}
