id: AVS-SCALAR-DIV-RULES-001
summary: "DIV: bystanders, aliasing, nowhere"
instruction: DIV
origin: avs fill, with the model's results
run: div a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xafa2f18f6ff70497, a1: 0x49f6, a2: -91}
  expect: {a2: 0xfffee9d6c18dd4c7}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2c834d3b449290b5, GLOBAL_PTR: 0xd44979f925726f35}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x47f7bb1b77083e41, ETEMP_ACR0: 0xa481a4e8e45c5405, EBARG_TPC_ACR0: 0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x578e, x3: 0x2ddf5dbca8ab3653}
    run: div x3, a0, ->x3
    expect: {x3: 0x86204622977c}
  - name: RegDst is SrcR
    given: {a0: 0x988ad02e6138616, x3: 0x7efa}
    run: div a0, x3, ->x3
    expect: {x3: 0x1338b2124995}
  - name: one register in every source
    given: {a0: -91, x3: 0x528ec3b61863a5bd}
    run: div x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6e19, a1: -91}
    run: div zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x1c56a2d83cef4efa, a1: -91}
    run: div a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xa04ac00213bcc620, a1: 0x4baa}
    run: div a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x8abfa742250ba364, a1: 0x7047, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      div a0, a1, ->discard24
      div a0, a1, ->discard28
      div a0, a1, ->discard27
      div a0, a1, ->discard25
      div a0, a1, ->discard29
      div a0, a1, ->discard26
    expect: {}
