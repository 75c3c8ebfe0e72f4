id: AVS-SCALAR-SHI-U-RULES-001
summary: "SHI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: SHI.U
origin: avs fill, with the model's results
run: shi.u a0, [a1, -10]
expect: {memory: {0x6f8: e8ed}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x975ab6fd4297b85b, a1: 0xfffe, memory_size: 131072, memory: {0x10000: a3b8}}
    run: shi.u a0, [a1, 2]
    expect: {memory: {0x10000: 5b}}
  - name: down across 64 KiB
    given: {a0: 0xa3660baf153108c7, a1: 0x30000, memory_size: 262144, memory: {0x2fffe: 1337}}
    run: shi.u a0, [a1, -2]
    expect: {memory: {0x2fffe: c708}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x53bbc62fc7a1ede8, a1: 0x702, memory: {0x6f8: 6993}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa106c1164297b0e, GLOBAL_PTR: 0xee1395d50afbc1d3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd7c0b5faa8a6ba13, ETEMP_ACR0: 0xab9d1550928f2d5c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x54b], memory: {0x53c: c5a2}}
    run: shi.u t#1, [t#1, -15]
    expect: {memory: {0x53c: 4b05}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa1e], memory: {0xa26: 4fe7}}
    run: shi.u t#4, [t#4, 8]
    expect: {memory: {0xa26: 1e0a}}
  - name: all from u#1
    given: {u: [0x9ae], memory: {0x9a8: 1bd5}}
    run: shi.u u#1, [u#1, -6]
    expect: {memory: {0x9a8: ae09}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x71a], memory: {0x726: 5b63}}
    run: shi.u u#4, [u#4, 12]
    expect: {memory: {0x726: 1a07}}
