id: AVS-SCALAR-HL-SHP-U-RULES-001
summary: "HL.SHP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHP.U
origin: avs fill, with the model's results
run: hl.shp.u a0, a1, [a2, a3]
expect: {memory: {0x6e6: 2b4eb99d}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x211c7f4c59219daa, a1: 0xc2c9295c2ac676a, a2: 0xfffe, a3: 2, memory_size: 131072, memory: {0x10000: 5b09d5c3}}
    expect: {memory: {0x10000: aa9d6a67}}
  - name: down across 64 KiB
    given: {a0: 0xf6e65b1dd43c7ac7, a1: 0x7158d9b6804687a1, a2: 0x30000, a3: -2, memory_size: 262144, memory: {0x2fffe: 05d2d920}}
    expect: {memory: {0x2fffe: c77aa187}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7572544010e94e2b, a1: 0x3fb84a58b5dc9db9, a2: 0x6f5, a3: -15, memory: {0x6e6: bd28b3a8}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdf7940a79bd0dd64, GLOBAL_PTR: 0xfb9e86e4b0b84de7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd33ca73227513246, ETEMP_ACR0: 0xadf98cbf89663f5f, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  expect: {memory: {0xa60: 30053005}}
  cases:
  - name: all from t#1
    given: {t: [0x530], memory: {0xa60: 5d55e3cb}}
    run: hl.shp.u t#1, t#1, [t#1, t#1]
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4c0], memory: {0x980: 5d157174}}
    run: hl.shp.u t#4, t#4, [t#4, t#4]
    expect: {memory: {0x980: c004c004}}
  - name: all from u#1
    given: {u: [0x530], memory: {0xa60: 31c8176c}}
    run: hl.shp.u u#1, u#1, [u#1, u#1]
  - name: all from u#4
    given: {u: [28, 29, 30, 0x500], memory: {0xa00: 9347f3da}}
    run: hl.shp.u u#4, u#4, [u#4, u#4]
    expect: {memory: {0xa00: 00050005}}
