id: AVS-SCALAR-HL-SH-UPR-0590-001
summary: HL.SH.UPR in 0.59.0
instruction: HL.SH.UPR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x9b80b3b11d4fa730, a1: 0x97f, a2: 11, a3: -91, memory: {0x974: d9ea}}
    run: 0x1641d049282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xeecce72943e66eb1, a0: 0x4a402b91f276934b, a1: 0x7d55d88ef8d165b7, a2: 0x7cc2fa9c1ee1586, a3: 0xcf0f685ca86d55f5, a5: 0x8ad, a6: 0xffffffff000004cc, a7: 0x855, ra: 0xa5d, s0: 0x84a, s2: -13, s3: -8, s4: 3, s5: -3, s6: 6, memory: {0x4c4: e5c9, 0x850: 1d46000000000000 53ec, 0x8a0: 9bb7, 0xa5a: abf5}}
    run: hl.sh.upr sp, [a5, s2], ->s8; hl.sh.upr a0, [a6, s3.uw], ->x0; hl.sh.upr a1, [a7, s4.sw], ->x1; hl.sh.upr a2, [ra, s5], ->x2; hl.sh.upr a3, [s0, s6], ->x3
    expect: {s8: 0x8a0, x0: 0x4c4, x1: 0x858, x2: 0xa5a, x3: 0x850, memory: {0x4c4: 4b93, 0x850: f555000000000000 b765, 0x8a0: b16e, 0xa5a: 8615}}
  - name: turns 5 to 9
    given: {a4: 0x3bcb978384f49c39, a5: 0x84a716f32def1f41, a6: 0x5f9efcbba496bbd0, a7: 0x913c23a2a1277028, ra: 0x6bd85967c0752b85, s1: 0xa87, s2: 0x81c, s3: 0x849, s4: 0x69b, s5: 0x7e7, s7: 13, s8: 4, x0: -1, x1: -11, x2: 11, memory: {0x690: 3747, 0x7f2: 8538, 0x820: f1ae, 0x848: dbfb, 0xa94: f940}}
    run: hl.sh.upr a4, [s1, s7.uw], ->sp; hl.sh.upr a5, [s2, s8.sw], ->a0; hl.sh.upr a6, [s3, x0], ->a1; hl.sh.upr a7, [s4, x1], ->a2; hl.sh.upr ra, [s5, x2.uw], ->a3
    expect: {sp: 0xa94, a0: 0x820, a1: 0x848, a2: 0x690, a3: 0x7f2, memory: {0x690: 2870, 0x7f3: 2b, 0x820: 411f, 0x848: d0bb, 0xa94: 399c}}
  - name: turns 10 to 14
    given: {sp: -6, a0: 3, a1: -13, a2: 5, s0: 0x66ab7f408c47277d, s1: 0x8e3c59ded4386c04, s2: 0xf5bd31dc8757c9b0, s3: 0x4fba863b29f7a72c, s4: 0xa3105cca0751bfb0, s6: 0x71e, s7: 0x790, s8: 0x5a7, x0: 0xffffffff0000065b, x1: 0x5f5, x3: -6, memory: {0x5aa: 3d21, 0x5fa: 1b9f, 0x64e: 33f3, 0x718: a59f, 0x78a: 8d9f}}
    run: hl.sh.upr s0, [s6, x3.sw], ->a4; hl.sh.upr s1, [s7, sp], ->a5; hl.sh.upr s2, [s8, a0], ->a6; hl.sh.upr s3, [x0, a1.uw], ->a7; hl.sh.upr s4, [x1, a2.sw], ->ra
    expect: {a4: 0x718, a5: 0x78a, a6: 0x5aa, a7: 0x64e, ra: 0x5fa, memory: {0x5aa: b0c9, 0x5fa: b0bf, 0x64e: 2ca7, 0x718: 7d27, 0x78a: 046c}}
  - name: turns 15 to 19
    given: {sp: 0xffffffff000006d3, a0: 0xabd, a1: 0x7f2, a3: 10, a4: -3, a5: -1, a6: -15, a7: 2, s5: 0x4391772a01083386, s6: 0xc11a719203b55544, s7: 0x1576bb1005956214, s8: 0xe70860982ba1a0f3, x0: 0x9467c1b28b276f71, x2: 0x4bc, x3: 0xa7f, memory: {0x4c6: 7b64, 0x6d2: 6529, 0x7f4: 2542, 0xa7c: b740, 0xaae: 25ac}}
    run: hl.sh.upr s5, [x2, a3], ->s0; hl.sh.upr s6, [x3, a4], ->s1; hl.sh.upr s7, [sp, a5.uw], ->s2; hl.sh.upr s8, [a0, a6.sw], ->s3; hl.sh.upr x0, [a1, a7], ->s4
    expect: {s0: 0x4c6, s1: 0xa7c, s2: 0x6d2, s3: 0xaae, s4: 0x7f4, memory: {0x4c6: 8633, 0x6d2: 1462, 0x7f4: 716f, 0xa7c: 4455, 0xaae: f3a0}}
  - name: turns 20 to 24
    given: {sp: 0x28a6f33f171fad6b, a2: 0x61d, a3: 0x4d0, a4: 0x7d8, a5: 0x6ac, ra: 3, s0: 8, s1: -12, s2: 4, x1: 0x87889dd646f74781, x2: 0x9b42addfd9fbd98a, x3: 0x6e4ff988f2bb9f5f, t: [0xfe0717d613028d2a], u: [28, -9, 0xa77], memory: {0x4d8: fd02, 0x620: 51bf, 0x6b0: 8de7, 0x7cc: 7746, 0xa6e: 2772}}
    run: hl.sh.upr x1, [a2, ra], ->s5; hl.sh.upr x2, [a3, s0.uw], ->s6; hl.sh.upr x3, [a4, s1.sw], ->s7; hl.sh.upr sp, [a5, s2], ->s8; hl.sh.upr t#1, [u#3, u#2], ->x0
    expect: {s5: 0x620, s6: 0x4d8, s7: 0x7cc, s8: 0x6b0, x0: 0xa6e, memory: {0x4d8: 8ad9, 0x620: 8147, 0x6b0: 6bad, 0x7cc: 5f9f, 0xa6e: 2a8d}}
  - name: turns 25
    given: {t: [24, 0xa5702d2bfb467b55], u: [28, 29, 6, 0x4b4], memory: {0x4ba: dd14}}
    run: hl.sh.upr t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x4ba, memory: {0x4ba: 557b}}
  - name: turns 26
    given: {t: [0x54f, 25, 0x6d7000772d45e1b], u: [28, 29, 30, 15], memory: {0x55e: 999b}}
    run: hl.sh.upr t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x55e, memory: {0x55e: 1b5e}}
  - name: turns 27
    given: {t: [-3, 0x767, 26, 0xdeaab46ea6648573], memory: {0x764: 8bb5}}
    run: hl.sh.upr t#4, [t#2, t#1], ->x3
    expect: {x3: 0x764, memory: {0x764: 7385}}
  - name: turns 28
    given: {t: [24, 1, 0x705], u: [0xf883de8c8b9b246], memory: {0x706: 9f16}}
    run: hl.sh.upr u#1, [t#3, t#2], ->sp
    expect: {sp: 0x706, memory: {0x706: 46b2}}
  - name: turns 29
    given: {t: [24, 25, -15, 0xffffffff00000a79], u: [28, 0xc3a2b66349c80ba2], memory: {0xa6a: af9b}}
    run: hl.sh.upr u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0xa6a, memory: {0xa6a: a20b}}
  - name: turns 30
    given: {t: [24, 25, 26, -6], u: [0x7de, 29, 0xd0b7433175c7b6ee], memory: {0x7d8: 85ec}}
    run: hl.sh.upr u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x7d8, memory: {0x7d8: eeb6}}
  - name: turns 31
    given: {u: [-13, 0x927, 30, 0x12c397d5746fbfbd], memory: {0x91a: 1d59}}
    run: hl.sh.upr u#4, [u#2, u#1], ->a2
    expect: {a2: 0x91a, memory: {0x91a: bdbf}}
