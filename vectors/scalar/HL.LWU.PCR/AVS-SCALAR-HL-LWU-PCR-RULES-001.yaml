id: AVS-SCALAR-HL-LWU-PCR-RULES-001
summary: "HL.LWU.PCR: high addresses, saved address, bystanders, own queue, threefold aliasing"
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
run: hl.lwu.pcr [0x24a], ->a0
expect: {a0: 0xf7c38507}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a0: -91}
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, memory_size: 131072, memory: {0x10000: 993fa375}}
    run: hl.lwu.pcr [0x100], ->a0
    expect: {a0: 0x75a33f99}
  - name: down across 64 KiB
    given: {tpc: 0x303fc, memory_size: 262144, memory: {0x2fffc: f17d66d7}}
    run: hl.lwu.pcr [-0x100], ->a0
    expect: {a0: 0xd7667df1}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: -91}
    run: hl.lwu.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {a0: -91, memory: {0xa28: 0785c3f7}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf99d6731bf394181, GLOBAL_PTR: 0x61296d1fb2cb80db}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf9378186132d9fdb, ETEMP_ACR0: 0x33becba676a2d0df, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {memory: {0x894: 49a5b1ac}}
    run: "(hl.lwu.pcr [0x1e5], ->t)*2"
    expect: {t: [0, 0xacb1a549]}
  - name: all from u#1
    given: {memory: {0x5c0: 7bf6f4a7}}
    run: "(hl.lwu.pcr [0x130], ->u)*2"
    expect: {u: [0, 0xa7f4f67b]}
