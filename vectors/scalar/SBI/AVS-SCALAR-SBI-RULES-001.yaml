id: AVS-SCALAR-SBI-RULES-001
summary: "SBI: high addresses, bystanders, own queue, threefold aliasing"
instruction: SBI
origin: avs fill, with the model's results
run: sbi a0, [a1, -14]
expect: {memory: {0x5af: 6b}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xbe737171d833535c, a1: 0xffff, memory_size: 131072, memory: {0x10000: 7d}}
    run: sbi a0, [a1, 1]
    expect: {memory: {0x10000: 5c}}
  - name: down across 64 KiB
    given: {a0: 0xfb697f4b26616193, a1: 0x30000, memory_size: 262144, memory: {0x2ffff: cd}}
    run: sbi a0, [a1, -1]
    expect: {memory: {0x2ffff: 93}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x78ca06896c12956b, a1: 0x5bd, memory: {0x5af: 39}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9fc0d199e72cd8f3, GLOBAL_PTR: 0xb4de890367f8cd45}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xfdd0e93a6e250896, ETEMP_ACR0: 0x8c90dba4e7218e3, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x65e], memory: {0x64f: 49}}
    run: sbi t#1, [t#1, -15]
    expect: {memory: {0x64f: 5e}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8fe], memory: {0x8f9: 3d}}
    run: sbi t#4, [t#4, -5]
    expect: {memory: {0x8f9: fe}}
  - name: all from u#1
    given: {u: [0x9a7], memory: {0x9a3: 75}}
    run: sbi u#1, [u#1, -4]
    expect: {memory: {0x9a3: a7}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8d5], memory: {0x8d3: 7b}}
    run: sbi u#4, [u#4, -2]
    expect: {memory: {0x8d3: d5}}
