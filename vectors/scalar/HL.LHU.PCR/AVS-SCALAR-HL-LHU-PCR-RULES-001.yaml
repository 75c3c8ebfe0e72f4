id: AVS-SCALAR-HL-LHU-PCR-RULES-001
summary: "HL.LHU.PCR: high addresses, saved address, bystanders, own queue, threefold aliasing"
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
run: hl.lhu.pcr [0x234], ->a0
expect: {a0: 3}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a0: -91}
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, memory_size: 131072, memory: {0x10000: 932d}}
    run: hl.lhu.pcr [0x100], ->a0
    expect: {a0: 0x2d93}
  - name: down across 64 KiB
    given: {tpc: 0x303fc, memory_size: 262144, memory: {0x2fffc: 79fd}}
    run: hl.lhu.pcr [-0x100], ->a0
    expect: {a0: 0xfd79}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: -91}
    run: hl.lhu.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {a0: -91, memory: {0x9d0: 03}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x49e63a7f74cb5df3, GLOBAL_PTR: 0xa60a4aac18219888}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6386f6edb4d20296, ETEMP_ACR0: 0x831fcbf04ae1cf2d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {memory: {0x76c: d57e}}
    run: "(hl.lhu.pcr [0x19b], ->t)*2"
    expect: {t: [0, 0x7ed5]}
  - name: all from u#1
    given: {memory: {0x590: 29d1}}
    run: "(hl.lhu.pcr [0x124], ->u)*2"
    expect: {u: [0, 0xd129]}
