id: AVS-SCALAR-HL-SW-PCR-RULES-001
summary: "HL.SW.PCR: high addresses, saved address, bystanders, threefold aliasing"
instruction: HL.SW.PCR
origin: avs fill, with the model's results
given: {a0: 0xdd03cb527f4bbe57}
run: hl.sw.pcr a0, [0x18a]
expect: {memory: {0x728: 57be4b7f}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, a0: 0xca2a154e39e2f6ea, memory_size: 131072, memory: {0x10000: db7f3d34}}
    run: hl.sw.pcr a0, [0x100]
    expect: {memory: {0x10000: eaf6e239}}
  - name: down across 64 KiB
    given: {tpc: 0x303fc, a0: 0x37d009941868f8c0, memory_size: 262144, memory: {0x2fffc: cdc347fd}}
    run: hl.sw.pcr a0, [-0x100]
    expect: {memory: {0x2fffc: c0f86818}}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: 0xb7f77fd9cb28ac0b}
    run: hl.sw.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {memory: {0x728: 4b547de4}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x22ecdcccdae9ec, GLOBAL_PTR: 0x58bfa5457f50793}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x39e0be02fa712fdb, ETEMP_ACR0: 0x1b87de8f21b53a01, EBARG_TPC_ACR0: 0}}
