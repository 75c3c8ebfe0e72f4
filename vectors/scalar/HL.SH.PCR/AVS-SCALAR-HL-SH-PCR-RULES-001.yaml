id: AVS-SCALAR-HL-SH-PCR-RULES-001
summary: "HL.SH.PCR: high addresses, saved address, bystanders, threefold aliasing"
instruction: HL.SH.PCR
origin: avs fill, with the model's results
given: {a0: 0x8105d41b7293c82b}
run: hl.sh.pcr a0, [0x187]
expect: {memory: {0x71c: 2bc8}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, a0: 0x3402cc4c40790545, memory_size: 131072, memory: {0x10000: d938}}
    run: hl.sh.pcr a0, [0x100]
    expect: {memory: {0x10000: 4505}}
  - name: down across 64 KiB
    given: {tpc: 0x303fc, a0: 0x92e3fe44f9e406e0, memory_size: 262144, memory: {0x2fffc: 9f19}}
    run: hl.sh.pcr a0, [-0x100]
    expect: {memory: {0x2fffc: e006}}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: 0x7a44d1db60eebac2}
    run: hl.sh.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {memory: {0x71c: bfb0}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa8184935c95ce1b8, GLOBAL_PTR: 0x924fddfa0710eff5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2b2a7b592a0a1817, ETEMP_ACR0: 0x9d2463519b9a9ae7, EBARG_TPC_ACR0: 0}}
