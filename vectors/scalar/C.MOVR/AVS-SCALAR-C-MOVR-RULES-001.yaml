id: AVS-SCALAR-C-MOVR-RULES-001
summary: "C.MOVR: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere, missing entries"
instruction: C.MOVR
origin: avs fill, with the model's results
run: c.movr a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x726188c548f5ec3, a1: -91}
  expect: {a1: 0x726188c548f5ec3}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x73b0707732309924, GLOBAL_PTR: 0xea2d17a37f2e0f5f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7278b72d929ee7a9, ETEMP_ACR0: 0x253ffa519511602f, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x78350624340f284, a0: 0x9e4be26cf7a2f86e, a1: 0x57f32c1fbf910245, a2: 0xfb7854d57323a954, a3: 0x9fb235099972231c, a4: 0x282d283b6faa3597, a5: 0xaeb23b6a39eecc77, a6: 0xde548c3469146498, a7: 0x2bd15c98c40839b6, ra: 0xba9a3bb8738bf769, s0: 0x1d418334c690403}
    run: |
      c.movr sp, ->s2
      c.movr a0, ->s3
      c.movr a1, ->s4
      c.movr a2, ->s5
      c.movr a3, ->s6
      c.movr a4, ->s7
      c.movr a5, ->s8
      c.movr a6, ->x0
      c.movr a7, ->x1
      c.movr ra, ->x2
      c.movr s0, ->x3
    expect: {s2: 0x78350624340f284, s3: 0x9e4be26cf7a2f86e, s4: 0x57f32c1fbf910245, s5: 0xfb7854d57323a954, s6: 0x9fb235099972231c, s7: 0x282d283b6faa3597, s8: 0xaeb23b6a39eecc77, x0: 0xde548c3469146498, x1: 0x2bd15c98c40839b6, x2: 0xba9a3bb8738bf769, x3: 0x1d418334c690403}
  - name: turns 11 to 21
    given: {s1: 0xbb1db57344704f32, s2: 0xe639b8961f4c7976, s3: 0x593f42dacfb60609, s4: 0x2d291ea38d0c9d1a, s5: 0xa0389fcb9321790d, s6: 0xf426d16d321e8b75, s7: 0xab2248e8d07ab80d, s8: 0xbce98beea96c076b, x0: 0xcd484e6777c93fa5, x1: 0xa73dd87a3c16cc34, x2: 0xbe3913b633093c0}
    run: |
      c.movr s1, ->sp
      c.movr s2, ->a0
      c.movr s3, ->a1
      c.movr s4, ->a2
      c.movr s5, ->a3
      c.movr s6, ->a4
      c.movr s7, ->a5
      c.movr s8, ->a6
      c.movr x0, ->a7
      c.movr x1, ->ra
      c.movr x2, ->s0
    expect: {sp: 0xbb1db57344704f32, a0: 0xe639b8961f4c7976, a1: 0x593f42dacfb60609, a2: 0x2d291ea38d0c9d1a, a3: 0xa0389fcb9321790d, a4: 0xf426d16d321e8b75, a5: 0xab2248e8d07ab80d, a6: 0xbce98beea96c076b, a7: 0xcd484e6777c93fa5, ra: 0xa73dd87a3c16cc34, s0: 0xbe3913b633093c0}
  - name: turns 22 to 31
    given: {sp: 0x7044e0452796a182, x3: 0x93b5d4a05e4087ac, t: [0x9cbac48a95e0d1a8, 0xeed75d945b6566e0, 0x1616dee78d359d24, 0x84092364de675360], u: [0xcd337ef0d1cc9c41, 0xe16ae2615d50ed2d, 0x819a405f7e068808, 0xc9d9f71e24efc2fd]}
    run: |
      c.movr x3, ->s1
      c.movr sp, ->s2
      c.movr t#1, ->s3
      c.movr t#2, ->s4
      c.movr t#3, ->s5
      c.movr t#4, ->s6
      c.movr u#1, ->s7
      c.movr u#2, ->s8
      c.movr u#3, ->x0
      c.movr u#4, ->x1
    expect: {s1: 0x93b5d4a05e4087ac, s2: 0x7044e0452796a182, s3: 0x9cbac48a95e0d1a8, s4: 0xeed75d945b6566e0, s5: 0x1616dee78d359d24, s6: 0x84092364de675360, s7: 0xcd337ef0d1cc9c41, s8: 0xe16ae2615d50ed2d, x0: 0x819a405f7e068808, x1: 0xc9d9f71e24efc2fd}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xd12f538349425278]}
    run: "(c.movr t#1, ->t)*2"
    expect: {t: [0xd12f538349425278, 0xd12f538349425278, 0xd12f538349425278]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe286b0ee9941e293]}
    run: c.movr t#4, ->t
    expect: {t: [0xe286b0ee9941e293, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xe8a4c709bbf92594]}
    run: "(c.movr u#1, ->u)*2"
    expect: {u: [0xe8a4c709bbf92594, 0xe8a4c709bbf92594, 0xe8a4c709bbf92594]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x1a6a80917a7b8603]}
    run: c.movr u#4, ->u
    expect: {u: [0x1a6a80917a7b8603, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x7a40590bfc67b31d}
    run: c.movr x3, ->x3
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: c.movr zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xd05802aef715774c}
    run: c.movr a0, ->zero
  - name: discard codes
    given: {a0: 0x9c929843482f42b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: c.movr a0, ->discard28; c.movr a0, ->discard26; c.movr a0, ->discard25; c.movr a0, ->discard27; c.movr a0, ->discard24; c.movr a0, ->discard29
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xa5ab251ceab32d9d, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: c.movr t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: c.movr t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: c.movr t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: c.movr t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: c.movr u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: c.movr u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: c.movr u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: c.movr u#4, ->a1
