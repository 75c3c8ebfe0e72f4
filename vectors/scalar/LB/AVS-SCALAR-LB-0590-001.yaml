id: AVS-SCALAR-LB-0590-001
summary: LB in 0.59.0
instruction: LB
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x63c, a1: 10, a2: -91, memory: {0x632: 9b}}
    run: 0x06310209
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x572, a0: 0x3942, a1: 0xa0aa4, a2: 0xfffffffffc0005e0, a3: 0xfffffffb0000046d, a4: 0x364, a5: 0xe973, a7: 15, ra: -12, s0: -5, s1: 4, s2: 10, s3: 9, s4: -7, memory: {0x46d: 31, 0x5a4: fb, 0x5e0: 4d, 0x5ea: 93, 0x942: f1, 0x973: 5f, 0xaa4: 6f}}
    run: |
      lb [sp, a7.uw<<3], ->s6
      lb [a0, ra<<10], ->s7
      lb [a1, s0<<17], ->s8
      lb [a2, s1.sw<<24], ->x0
      lb [a3, s2.uw<<31], ->x1
      lb [a4, s3<<6], ->x2
      lb [a5, s4<<13], ->x3
    expect: {s6: -109, s7: -15, s8: 111, x0: 77, x1: 49, x2: -5, x3: 95}
  - name: turns 7 to 13
    given: {a6: 0xffffffffffe00643, a7: 0xf80000005000075b, ra: 0x7f3, s0: 0x2461, s1: 0xc0a05, s2: 0xfffffffff88007f9, s3: 0xfffffffe400005e9, s5: 2, s6: -10, s7: 15, s8: -14, x0: -12, x1: 15, x2: 7, memory: {0x5e9: ad, 0x643: 29, 0x75b: 1b, 0x7f9: 89, 0x82f: a1, 0x861: fb, 0xa05: 59}}
    run: |
      lb [a6, s5.sw<<20], ->sp
      lb [a7, s6.uw<<27], ->a0
      lb [ra, s7<<2], ->a1
      lb [s0, s8<<9], ->a2
      lb [s1, x0.sw<<16], ->a3
      lb [s2, x1.uw<<23], ->a4
      lb [s3, x2<<30], ->a5
    expect: {sp: 41, a0: 27, a1: -95, a2: -5, a3: 89, a4: -119, a5: -83}
  - name: turns 14 to 20
    given: {sp: -12, a0: 13, a1: 15, a2: -4, a3: 15, a4: 13, s4: 0x566, s5: 0xc6a1, s6: 0xffffffffff9807a2, s7: 0xffffffffc4000773, s8: 0x4e6, x0: 0xfffffffffffff739, x1: 0xfffffffffff98a62, x3: -9, memory: {0x446: b7, 0x4de: 55, 0x639: 01, 0x6a1: df, 0x773: 83, 0x7a2: 61, 0xa62: 93}}
    run: |
      lb [s4, x3<<5], ->a6
      lb [s5, sp.sw<<12], ->a7
      lb [s6, a0.uw<<19], ->ra
      lb [s7, a1<<26], ->s0
      lb [s8, a2<<1], ->s1
      lb [x0, a3.sw<<8], ->s2
      lb [x1, a4.uw<<15], ->s3
    expect: {a6: -73, a7: -33, ra: 97, s0: -125, s1: 85, s2: 1, s3: -109}
  - name: turns 21 to 24
    given: {sp: 0x71f, a5: 7, a6: -7, a7: -6, x2: 0xfffffffffe40049d, x3: 0xe0000826, t: [0xffffffffffff9d6e, 13], memory: {0x49d: 61, 0x56e: 69, 0x6bf: c7, 0x826: 7d}}
    run: lb [x2, a5<<22], ->s4; lb [x3, a6<<29], ->s5; lb [sp, a7.sw<<4], ->s6; lb [t#1, t#2.uw<<11], ->s7
    expect: {s4: 97, s5: 125, s6: -57, s7: 105}
  - name: turns 25
    given: {t: [24, 0x1c06e3, -7], memory: {0x6e3: 15}}
    run: lb [t#2, t#3<<18], ->s8
    expect: {s8: 21}
  - name: turns 26
    given: {t: [24, 25, 0x18000a00, -12], memory: {0xa00: 51}}
    run: lb [t#3, t#4<<25], ->x0
    expect: {x0: 81}
  - name: turns 27
    given: {t: [24, 25, 26, 0xa77], u: [8], memory: {0xa7f: 41}}
    run: lb [t#4, u#1.sw], ->x1
    expect: {x1: 65}
  - name: turns 28
    given: {u: [-213, 11], memory: {0x4ab: 6f}}
    run: lb [u#1, u#2.uw<<7], ->x2
    expect: {x2: 111}
  - name: turns 29
    given: {u: [28, 0x186df, -6], memory: {0x6df: 8d}}
    run: lb [u#2, u#3<<14], ->x3
    expect: {x3: -115}
  - name: turns 30
    given: {u: [28, 29, 0xc00461, -6], memory: {0x461: 93}}
    run: lb [u#3, u#4<<21], ->sp
    expect: {sp: -109}
  - name: turns 31
    given: {t: [-7], u: [28, 29, 30, 0x70000451], memory: {0x451: 77}}
    run: lb [u#4, t#1.sw<<28], ->a0
    expect: {a0: 119}
