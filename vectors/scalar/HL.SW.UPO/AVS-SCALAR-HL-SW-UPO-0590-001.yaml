id: AVS-SCALAR-HL-SW-UPO-0590-001
summary: HL.SW.UPO in 0.59.0
instruction: HL.SW.UPO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xaac292528a17265a, a1: 0x444, a2: -13, a3: -91, memory: {0x444: b3083353}}
    run: 0x1641e049283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x9df1cb31221a1c41, a0: 0x8e90f14eb61d538a, a1: 0x2f0a526876775e9e, a2: 0xed9e448c5995c7b0, a3: 0xec55d3e9d5dd44ec, a5: 0x4e0, a6: 0x870, a7: 0x988, ra: 0x90c, s0: 0x474, s2: 7, s3: 14, s4: -6, s5: 6, s6: -6, memory: {0x474: 17c0a3bf, 0x4e0: 5389aa03, 0x870: f7b66006, 0x90c: eb3d105d, 0x988: 5b831150}}
    run: hl.sw.upo sp, [a5, s2], ->s8; hl.sw.upo a0, [a6, s3.uw], ->x0; hl.sw.upo a1, [a7, s4.sw], ->x1; hl.sw.upo a2, [ra, s5], ->x2; hl.sw.upo a3, [s0, s6], ->x3
    expect: {s8: 0x4e7, x0: 0x87e, x1: 0x982, x2: 0x912, x3: 0x46e, memory: {0x474: ec44ddd5, 0x4e0: 411c1a22, 0x870: 8a531db6, 0x90c: b0c79559, 0x988: 9e5e7776}}
  - name: turns 5 to 9
    given: {a4: 0x9957cd22e00ee507, a5: 0x6d59ffccef61205d, a6: 0x8b55987b6c8b7d2, a7: 0x3cc7634c498edcf8, ra: 0xf001c925018aedc, s1: 0x97c, s2: 0x9d0, s3: 0x644, s4: 0x78c, s5: 0x914, s7: 12, s8: 13, x0: -12, x1: 4, x2: -12, memory: {0x644: 1da6431d, 0x78c: df056b89, 0x914: db481a48, 0x97c: 017aa973, 0x9d0: 4309a043}}
    run: hl.sw.upo a4, [s1, s7.uw], ->sp; hl.sw.upo a5, [s2, s8.sw], ->a0; hl.sw.upo a6, [s3, x0], ->a1; hl.sw.upo a7, [s4, x1], ->a2; hl.sw.upo ra, [s5, x2.uw], ->a3
    expect: {sp: 0x988, a0: 0x9dd, a1: 0x638, a2: 0x790, a3: 0x100000908, memory: {0x644: d2b7c8b6, 0x78c: f8dc8e49, 0x914: dcae1850, 0x97c: 07e50ee0, 0x9d0: 5d2061ef}}
  - name: turns 10 to 14
    given: {sp: -13, a0: 6, a1: -7, a2: 10, s0: 0xfce28729fb5cb215, s1: 0xaf7b67e75ff8382e, s2: 0xb045f81d415386e0, s3: 0xd37582ac0152c99c, s4: 0xad591c2834719caa, s6: 0x6e8, s7: 0x7f4, s8: 0x964, x0: 0x980, x1: 0x74c, x3: -12, memory: {0x6e8: f39d4103, 0x74c: 6b1158bc, 0x7f4: 1ffd15cd, 0x964: 976e09e7, 0x980: d1c5c2ae}}
    run: hl.sw.upo s0, [s6, x3.sw], ->a4; hl.sw.upo s1, [s7, sp], ->a5; hl.sw.upo s2, [s8, a0], ->a6; hl.sw.upo s3, [x0, a1.uw], ->a7; hl.sw.upo s4, [x1, a2.sw], ->ra
    expect: {a4: 0x6dc, a5: 0x7e7, a6: 0x96a, a7: 0x100000979, ra: 0x756, memory: {0x6e8: 15b25cfb, 0x74c: aa9c7134, 0x7f4: 2e38f85f, 0x964: e0865341, 0x980: 9cc95201}}
  - name: turns 15 to 19
    given: {sp: 0x90c, a0: 0xa54, a1: 0x5a4, a3: -11, a4: -13, a5: -10, a6: 1, a7: 6, s5: 0x9fa121b78b16071, s6: 0xec868c8e2cb86d16, s7: 0x9e5b94b6633ca4a0, s8: 0x70c8f3d2ca49e947, x0: 0x44af589be222f667, x2: 0x66c, x3: 0x7f8, memory: {0x5a4: 339c7f19, 0x66c: d30f4386, 0x7f8: 499221fd, 0x90c: 3fbbbaab, 0xa54: 3b9b8b31}}
    run: hl.sw.upo s5, [x2, a3], ->s0; hl.sw.upo s6, [x3, a4], ->s1; hl.sw.upo s7, [sp, a5.uw], ->s2; hl.sw.upo s8, [a0, a6.sw], ->s3; hl.sw.upo x0, [a1, a7], ->s4
    expect: {s0: 0x661, s1: 0x7eb, s2: 0x100000902, s3: 0xa55, s4: 0x5aa, memory: {0x5a4: 67f622e2, 0x66c: 7160b178, 0x7f8: 166db82c, 0x90c: a0a43c63, 0xa54: 47e949ca}}
  - name: turns 20 to 24
    given: {sp: 0x21968f9b89c89fe2, a2: 0x928, a3: 0x7c8, a4: 0xa70, a5: 0x930, ra: -11, s0: 14, s1: -13, s2: 14, x1: 0xcffcde6b235bcaa, x2: 0xfcc6a148c129ea70, x3: 0x804a68067154c2dc, t: [0x7b574bc6c5b8089f], u: [28, 10, 0x4e0], memory: {0x4e0: fb7246de, 0x7c8: 3bc0eec1, 0x928: db5695d700000000 59abfeb0, 0xa70: 312afdd0}}
    run: hl.sw.upo x1, [a2, ra], ->s5; hl.sw.upo x2, [a3, s0.uw], ->s6; hl.sw.upo x3, [a4, s1.sw], ->s7; hl.sw.upo sp, [a5, s2], ->s8; hl.sw.upo t#1, [u#3, u#2], ->x0
    expect: {s5: 0x91d, s6: 0x7d6, s7: 0xa63, s8: 0x93e, x0: 0x4ea, memory: {0x4e0: 9f08b8c5, 0x7c8: 70ea29, 0x928: aabc35b200000000 e29fc889, 0xa70: dcc25471}}
  - name: turns 25
    given: {t: [24, 0x257422bf6ab8f6c7], u: [28, 29, -5, 0x83c], memory: {0x83c: 8de3cbf5}}
    run: hl.sw.upo t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x100000837, memory: {0x83c: c7f6b86a}}
  - name: turns 26
    given: {t: [0x59c, 25, 0x3b749ab398e98766], u: [28, 29, 30, 14], memory: {0x59c: 21986393}}
    run: hl.sw.upo t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x5aa, memory: {0x59c: 6687e998}}
  - name: turns 27
    given: {t: [4, 0x7b4, 26, 0x751abaad45b9d7e], memory: {0x7b4: e7a9ffc5}}
    run: hl.sw.upo t#4, [t#2, t#1], ->x3
    expect: {x3: 0x7b8, memory: {0x7b4: 7e9d5bd4}}
  - name: turns 28
    given: {t: [24, -15, 0x990], u: [0xc3f7d77a5fdcde6b], memory: {0x990: 0f946dde}}
    run: hl.sw.upo u#1, [t#3, t#2], ->sp
    expect: {sp: 0x981, memory: {0x990: 6bdedc5f}}
  - name: turns 29
    given: {t: [24, 25, 7, 0xaa8], u: [28, 0x44b54af49ff3ad6c], memory: {0xaa8: bdab8c53}}
    run: hl.sw.upo u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0xaaf, memory: {0xaa8: 6cadf39f}}
  - name: turns 30
    given: {t: [24, 25, 26, -12], u: [0xa00, 29, 0x112c05adb9983a19], memory: {0xa00: 6f9b4f15}}
    run: hl.sw.upo u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x9f4, memory: {0xa00: 193a98b9}}
  - name: turns 31
    given: {u: [1, 0x7c0, 30, 0x78fd99fc86325085], memory: {0x7c0: d1936e52}}
    run: hl.sw.upo u#4, [u#2, u#1], ->a2
    expect: {a2: 0x7c1, memory: {0x7c0: 85503286}}
