id: AVS-SCALAR-DC-ISW-RULES-001
summary: "DC.ISW: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: DC.ISW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.isw a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa52}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x42f667c84b70ee94, GLOBAL_PTR: 0x151fcc1be54ca84e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xaae7d709425283be, ETEMP_ACR0: 0x856d118e9bc7c608, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xb41, a0: 0xa42, a1: 0xb43, a2: 0xb04, a3: 0xb45, a4: 0xa86, a5: 0xb07, a6: 0xa08, a7: 0xb09, ra: 0xbca, s0: 0xa8b, s1: 0xa4c, s2: 0xb4d, s3: 0xace, s4: 0xb4f, s5: 0xb10, s6: 0xad1, s7: 0xad2, s8: 0xa13, x0: 0xb54, x1: 0xa15, x2: 0xb16, x3: 0xa17}
    run: |
      BSTART.SYS FALL
      dc.isw zero
      dc.isw sp
      dc.isw a0
      dc.isw a1
      dc.isw a2
      dc.isw a3
      dc.isw a4
      dc.isw a5
      dc.isw a6
      dc.isw a7
      dc.isw ra
      dc.isw s0
      dc.isw s1
      dc.isw s2
      dc.isw s3
      dc.isw s4
      dc.isw s5
      dc.isw s6
      dc.isw s7
      dc.isw s8
      dc.isw x0
      dc.isw x1
      dc.isw x2
      dc.isw x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xb70, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.isw t#4
    expect: {t: [24, 25, 26, 0xb70], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xba2, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      dc.isw u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xba2]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; dc.isw zero
