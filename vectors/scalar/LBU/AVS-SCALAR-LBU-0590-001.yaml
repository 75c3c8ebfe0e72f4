id: AVS-SCALAR-LBU-0590-001
summary: LBU in 0.59.0
instruction: LBU
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x8b0, a1: 7, a2: -91, memory: {0x8a9: 01}}
    run: 0x06314209
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x64c, a0: 0xfffffffffffff982, a1: 0xffffffffffec08a4, a2: 0xfffffffffc000a45, a3: 0xffffffff800004a0, a4: 0x6bb, a5: 0xfffffffffffe846d, a7: 1, ra: 4, s0: 10, s1: 4, s2: 1, s3: 15, s4: 12, memory: {0x46d: 15, 0x4a0: f3, 0x654: 81, 0x8a4: 93, 0x982: 81, 0xa45: fd, 0xa7b: f7}}
    run: |
      lbu [sp, a7.uw<<3], ->s6
      lbu [a0, ra<<10], ->s7
      lbu [a1, s0<<17], ->s8
      lbu [a2, s1.sw<<24], ->x0
      lbu [a3, s2.uw<<31], ->x1
      lbu [a4, s3<<6], ->x2
      lbu [a5, s4<<13], ->x3
    expect: {s6: 0x81, s7: 0x81, s8: 0x93, x0: 0xfd, x1: 0xf3, x2: 0xf7, x3: 21}
  - name: turns 7 to 13
    given: {a6: 0xffffffffff200884, a7: 0xffffffffb0000810, ra: 0x91e, s0: 0xfffffffffffff5ad, s1: 0xf0a26, s2: 0xfffffffffe8005b7, s3: 0xfffffffe40000729, s5: 14, s6: 10, s7: 6, s8: 9, x0: -15, x1: 3, x2: 7, memory: {0x5b7: 5d, 0x729: 3b, 0x7ad: cb, 0x810: db, 0x884: 7d, 0x936: e7, 0xa26: 4d}}
    run: |
      lbu [a6, s5.sw<<20], ->sp
      lbu [a7, s6.uw<<27], ->a0
      lbu [ra, s7<<2], ->a1
      lbu [s0, s8<<9], ->a2
      lbu [s1, x0.sw<<16], ->a3
      lbu [s2, x1.uw<<23], ->a4
      lbu [s3, x2<<30], ->a5
    expect: {sp: 125, a0: 0xdb, a1: 0xe7, a2: 0xcb, a3: 77, a4: 93, a5: 59}
  - name: turns 14 to 20
    given: {sp: -11, a0: -15, a1: -9, a2: -13, a3: 8, a4: -8, s4: 0x7e7, s5: 0xb775, s6: 0xfff8000000780801, s7: 0x2400082f, s8: 0x81e, x0: 0x28c, x1: 0xffff800000040662, x3: -2, memory: {0x662: 89, 0x775: 4d, 0x7a7: 9f, 0x801: 410000cb, 0x82f: 99, 0xa8c: 59}}
    run: |
      lbu [s4, x3<<5], ->a6
      lbu [s5, sp.sw<<12], ->a7
      lbu [s6, a0.uw<<19], ->ra
      lbu [s7, a1<<26], ->s0
      lbu [s8, a2<<1], ->s1
      lbu [x0, a3.sw<<8], ->s2
      lbu [x1, a4.uw<<15], ->s3
    expect: {a6: 0x9f, a7: 77, ra: 65, s0: 0x99, s1: 0xcb, s2: 89, s3: 0x89}
  - name: turns 21 to 24
    given: {sp: 0x9ce, a5: -3, a6: -15, a7: 9, x2: 0xc00768, x3: 0x1e00009d2, t: [0xfffffffffffff8ba, 2], memory: {0x768: 99, 0x8ba: 29, 0x9d2: f3, 0xa5e: f5}}
    run: lbu [x2, a5<<22], ->s4; lbu [x3, a6<<29], ->s5; lbu [sp, a7.sw<<4], ->s6; lbu [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0x99, s5: 0xf3, s6: 0xf5, s7: 41}
  - name: turns 25
    given: {t: [24, 0xffffffffffe0071a, 8], memory: {0x71a: 6b}}
    run: lbu [t#2, t#3<<18], ->s8
    expect: {s8: 107}
  - name: turns 26
    given: {t: [24, 25, 0xffffffffee0005af, 9], memory: {0x5af: 43}}
    run: lbu [t#3, t#4<<25], ->x0
    expect: {x0: 67}
  - name: turns 27
    given: {t: [24, 25, 26, 0x5a6], u: [1], memory: {0x5a7: 31}}
    run: lbu [t#4, u#1.sw], ->x1
    expect: {x1: 49}
  - name: turns 28
    given: {u: [0xffffff8000000649, -3], memory: {0x4c9: eb}}
    run: lbu [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0xeb}
  - name: turns 29
    given: {u: [28, 0xfffffffffffe8a49, 6], memory: {0xa49: d5}}
    run: lbu [u#2, u#3<<14], ->x3
    expect: {x3: 0xd5}
  - name: turns 30
    given: {u: [28, 29, 0x1000a25, -8], memory: {0xa25: d7}}
    run: lbu [u#3, u#4<<21], ->sp
    expect: {sp: 0xd7}
  - name: turns 31
    given: {t: [-10], u: [28, 29, 30, 0xa0000999], memory: {0x999: d3}}
    run: lbu [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0xd3}
