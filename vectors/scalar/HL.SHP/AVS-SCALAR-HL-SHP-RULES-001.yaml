id: AVS-SCALAR-HL-SHP-RULES-001
summary: "HL.SHP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHP
origin: avs fill, with the model's results
run: hl.shp a0, a1, [a2, a3<<1]
expect: {memory: {0x5b4: 6e7f1be0}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x4b3d7b1fe6f667f3, a1: 0x32bd72a81b261354, a2: 0xfffe, a3: 1, memory_size: 131072, memory: {0x10000: b756bfc6}}
    expect: {memory: {0x10000: f3675413}}
  - name: down across 64 KiB
    given: {a0: 0x64e99461a95df1e2, a1: 0x9a1a4c700a5d01b5, a2: 0x30000, a3: -1, memory_size: 262144, memory: {0x2fffe: 6f5ff9af}}
    expect: {memory: {0x2fffe: e2f1b501}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x2233ead1549f7f6e, a1: 0x460d76d80708e01b, a2: 0x5ca, a3: -11, memory: {0x5b4: f31a1b62}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc1030a196a700c38, GLOBAL_PTR: 0xc58c03cb9440fa9d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7f5b77f2f512c56a, ETEMP_ACR0: 0x6ebcab6577d4cefc, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x308], memory: {0x918: 095f5763}}
    run: hl.shp t#1, t#1, [t#1, t#1<<1]
    expect: {memory: {0x918: 08030803}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x178], memory: {0x468: 6f23778d}}
    run: hl.shp t#4, t#4, [t#4, t#4<<1]
    expect: {memory: {0x468: 78017801}}
  - name: all from u#1
    given: {u: [0x2c0], memory: {0x840: d36ee3e1}}
    run: hl.shp u#1, u#1, [u#1, u#1<<1]
    expect: {memory: {0x840: c002c002}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x338], memory: {0x9a8: f5676b16}}
    run: hl.shp u#4, u#4, [u#4, u#4<<1]
    expect: {memory: {0x9a8: 38033803}}
