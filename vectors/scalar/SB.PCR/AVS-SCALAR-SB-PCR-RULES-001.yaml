id: AVS-SCALAR-SB-PCR-RULES-001
summary: "SB.PCR: high addresses, saved address, bystanders, threefold aliasing"
instruction: SB.PCR
origin: avs fill, with the model's results
given: {a0: 0xf7031f55f1a56d01}
run: sb.pcr a0, [0x237]
expect: {memory: {0x9dc: 01}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, a0: 0x84a70fdb1095cfc8, memory_size: 131072, memory: {0x10000: fb}}
    run: sb.pcr a0, [0x100]
    expect: {memory: {0x10000: c8}}
  - name: down across 64 KiB
    given: {tpc: 0x303fc, a0: 0x7623ad48d03b6528, memory_size: 262144, memory: {0x2fffc: b7}}
    run: sb.pcr a0, [-0x100]
    expect: {memory: {0x2fffc: 28}}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: 0xf6a0639760a18269}
    run: sb.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {memory: {0x9dc: 13}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x62bd19eaf0a8733c, GLOBAL_PTR: 0xbe83403f6d954aa6}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x110e96c457385b17, ETEMP_ACR0: 0x615343e1a0375b19, EBARG_TPC_ACR0: 0}}
