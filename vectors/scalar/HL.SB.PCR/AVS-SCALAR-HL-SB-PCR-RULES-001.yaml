id: AVS-SCALAR-HL-SB-PCR-RULES-001
summary: "HL.SB.PCR: high addresses, saved address, bystanders, threefold aliasing"
instruction: HL.SB.PCR
origin: avs fill, with the model's results
given: {a0: 0xf896d84b231a1df9}
run: hl.sb.pcr a0, [0x113]
expect: {memory: {0x54c: f9}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, a0: 0x7c497510194fda74, memory_size: 131072, memory: {0x10000: e5}}
    run: hl.sb.pcr a0, [0x100]
    expect: {memory: {0x10000: 74}}
  - name: down across 64 KiB
    given: {tpc: 0x303fc, a0: 0xea27e3196b882587, memory_size: 262144, memory: {0x2fffc: f9}}
    run: hl.sb.pcr a0, [-0x100]
    expect: {memory: {0x2fffc: 87}}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: 0xb4d32086abb5e424}
    run: hl.sb.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {memory: {0x54c: 09}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc880ee355c060b72, GLOBAL_PTR: 0x48460fd2390b88f0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2bf45dedb17939c0, ETEMP_ACR0: 0xb6ba85924886eac5, EBARG_TPC_ACR0: 0}}
