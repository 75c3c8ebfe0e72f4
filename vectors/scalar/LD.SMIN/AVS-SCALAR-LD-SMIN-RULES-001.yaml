id: AVS-SCALAR-LD-SMIN-RULES-001
summary: "LD.SMIN: high addresses, bystanders, own queue, threefold aliasing"
instruction: LD.SMIN
origin: avs fill, with the model's results
run: ld.smin.aqf [a0], a1, ->a2
expect: {a2: 0x7efa28bf1069fd07, memory: {0x6c0: 4778a810c30aeb45}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x50bfaf62809283f8, memory_size: 131072, memory: {0x10000: 698490618345695e}}
    run: ld.smin [a0], a1, ->a2
    expect: {a2: 0x5e69458361908469, memory: {0x10000: f883928062afbf50}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x6aff75d1b72cf328, memory_size: 262144, memory: {0x2fff8: 3644e1bd46736b6d}}
    run: ld.smin.rlf [a0], a1, ->a2
    expect: {a2: 0x6d6b7346bde14436, memory: {0x2fff8: 28f32cb7d175ff6a}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6c0, a1: 0x45eb0ac310a87847, a2: -91, memory: {0x6c0: 07fd6910bf28fa7e}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4f7a0c0588ec9891, GLOBAL_PTR: 0x4f89fe7f4a89c7eb}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcccdc15c3664df4b, ETEMP_ACR0: 0xbdde6198e3e30a12, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9d8], memory: {0x9d8: 19f7752e2c511360}}
    run: ld.smin.rlf [t#1], t#1, ->t
    expect: {t: [0x6013512c2e75f719, 0x9d8], memory: {0x9d8: d809000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x880], memory: {0x880: dd0dba45ef7ad158}}
    run: ld.smin.rlf [t#4], t#4, ->t
    expect: {t: [0x58d17aef45ba0ddd, 24, 25, 26], memory: {0x880: 8008000000000000}}
  - name: all from u#1
    given: {u: [0x4e0], memory: {0x4e0: 52ca97482702ab57}}
    run: ld.smin.aqrl [u#1], u#1, ->u
    expect: {u: [0x57ab02274897ca52, 0x4e0], memory: {0x4e0: e004000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9e8], memory: {0x9e8: d2921a5f66c13e68}}
    run: ld.smin.aqf [u#4], u#4, ->u
    expect: {u: [0x683ec1665f1a92d2, 28, 29, 30], memory: {0x9e8: e809000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x698, memory: {0x698: 092bfcc83a8bca7a}}
    run: ld.smin.f [x3], x3, ->x3
    expect: {x3: 0x7aca8b3ac8fc2b09, memory: {0x698: 9806000000000000}}
