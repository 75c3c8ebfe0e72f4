id: AVS-SCALAR-LHU-0590-001
summary: LHU in 0.59.0
instruction: LHU
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x834, a1: 6, a2: -91, memory: {0x82e: 5123}}
    run: 0x06315209
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x7f8, a0: 0xffffffffffffe6a4, a1: 0x12069c, a2: 0x500058e, a3: 0xfffffffb00000860, a4: 0x5e2, a5: 0x186d0, a7: 15, ra: 9, s0: -9, s1: -5, s2: 10, s3: -1, s4: -12, memory: {0x58e: c785, 0x5a2: 45e7, 0x69c: f3f4, 0x6d0: e512, 0x860: 1980, 0x870: dfe3, 0xaa4: 6bd4}}
    run: |
      lhu [sp, a7.uw<<3], ->s6
      lhu [a0, ra<<10], ->s7
      lhu [a1, s0<<17], ->s8
      lhu [a2, s1.sw<<24], ->x0
      lhu [a3, s2.uw<<31], ->x1
      lhu [a4, s3<<6], ->x2
      lhu [a5, s4<<13], ->x3
    expect: {s6: 0xe3df, s7: 0xd46b, s8: 0xf4f3, x0: 0x85c7, x1: 0x8019, x2: 0xe745, x3: 0x12e5}
  - name: turns 7 to 13
    given: {a6: 0xc008f0, a7: 0xffffffffc00005fc, ra: 0x6b8, s0: 0xffffffffffffed86, s1: 0xffffffffffff04c8, s2: 0xff80000001800ad4, s3: 0x100000528, s5: -12, s6: 8, s7: -6, s8: 12, x0: 1, x1: -3, x2: -4, memory: {0x4c8: 2db3, 0x528: 0d2b, 0x586: 0115, 0x5fc: b9e5, 0x6a0: 2f81, 0x8f0: c101, 0xad4: a153}}
    run: |
      lhu [a6, s5.sw<<20], ->sp
      lhu [a7, s6.uw<<27], ->a0
      lhu [ra, s7<<2], ->a1
      lhu [s0, s8<<9], ->a2
      lhu [s1, x0.sw<<16], ->a3
      lhu [s2, x1.uw<<23], ->a4
      lhu [s3, x2<<30], ->a5
    expect: {sp: 0x1c1, a0: 0xe5b9, a1: 0x812f, a2: 0x1501, a3: 0xb32d, a4: 0x53a1, a5: 0x2b0d}
  - name: turns 14 to 20
    given: {sp: -5, a0: 13, a1: -7, a2: -1, a3: -1, a4: -13, s4: 0x38a, s5: 0x56a2, s6: 0xffffffffff98076c, s7: 0x1c0004f6, s8: 0x46a, x0: 0xbc8, x1: 0xffff800000068898, x3: 12, memory: {0x468: d59d, 0x4f6: 23ef, 0x50a: 9b1a, 0x6a2: 6d, 0x76c: 7b47, 0x898: cd0a, 0xac8: df31}}
    run: |
      lhu [s4, x3<<5], ->a6
      lhu [s5, sp.sw<<12], ->a7
      lhu [s6, a0.uw<<19], ->ra
      lhu [s7, a1<<26], ->s0
      lhu [s8, a2<<1], ->s1
      lhu [x0, a3.sw<<8], ->s2
      lhu [x1, a4.uw<<15], ->s3
    expect: {a6: 0x1a9b, a7: 109, ra: 0x477b, s0: 0xef23, s1: 0x9dd5, s2: 0x31df, s3: 0xacd}
  - name: turns 21 to 24
    given: {sp: 0x786, a5: -2, a6: -6, a7: -1, x2: 0x800af4, x3: 0xc0000aba, t: [0xffffffffffffdeec, 5], memory: {0x6ec: 4d5a, 0x776: c172, 0xaba: e506, 0xaf4: 3910}}
    run: lhu [x2, a5<<22], ->s4; lhu [x3, a6<<29], ->s5; lhu [sp, a7.sw<<4], ->s6; lhu [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0x1039, s5: 0x6e5, s6: 0x72c1, s7: 0x5a4d}
  - name: turns 25
    given: {t: [24, 0xffffffffffd807f0, 10], memory: {0x7f0: 27a3}}
    run: lhu [t#2, t#3<<18], ->s8
    expect: {s8: 0xa327}
  - name: turns 26
    given: {t: [24, 25, 0xffffffffe8000804, 12], memory: {0x804: e70d}}
    run: lhu [t#3, t#4<<25], ->x0
    expect: {x0: 0xde7}
  - name: turns 27
    given: {t: [24, 25, 26, 0x667], u: [-11], memory: {0x65c: 4f34}}
    run: lhu [t#4, u#1.sw], ->x1
    expect: {x1: 0x344f}
  - name: turns 28
    given: {u: [0xfffffffffffffef6, 11], memory: {0x476: 4d7a}}
    run: lhu [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0x7a4d}
  - name: turns 29
    given: {u: [28, 0x2c558, -11], memory: {0x558: 930a}}
    run: lhu [u#2, u#3<<14], ->x3
    expect: {x3: 0xa93}
  - name: turns 30
    given: {u: [28, 29, 0xc00530, -6], memory: {0x530: 1fb4}}
    run: lhu [u#3, u#4<<21], ->sp
    expect: {sp: 0xb41f}
  - name: turns 31
    given: {t: [7], u: [28, 29, 30, 0xffffffff900007ba], memory: {0x7ba: 95f0}}
    run: lhu [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0xf095}
