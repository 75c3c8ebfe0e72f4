id: AVS-SCALAR-REMU-RULES-001
summary: "REMU: bystanders, aliasing, nowhere"
instruction: REMU
origin: avs fill, with the model's results
run: remu a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xdf55a399d99a95d5, a1: 0x410f, a2: -91}
  expect: {a2: 0x2960}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc358b21fd86a109e, GLOBAL_PTR: 0x129b68144ac56353}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3920a4570c4a7aa, ETEMP_ACR0: 0x249309d3c4561c7, EBARG_TPC_ACR0: 0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x45b4, x3: 0x3f50bf1e97e4e60b}
    run: remu x3, a0, ->x3
    expect: {x3: 0x1d13}
  - name: RegDst is SrcR
    given: {a0: 0xbcaf1269ed89fff3, x3: 0x64e7}
    run: remu a0, x3, ->x3
    expect: {x3: 0x8d0}
  - name: one register in every source
    given: {a0: -91, x3: 0x85728e115304ca}
    run: remu x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4a93, a1: -91}
    run: remu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xa9cf45de640e4a6f, a1: -91}
    run: remu a0, zero, ->a1
    expect: {a1: 0xa9cf45de640e4a6f}
  - name: RegDst is zero
    given: {a0: 0x9828cb9d8a32d737, a1: 0x68f8}
    run: remu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x4f95e4861f0fbaee, a1: 0x5660, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      remu a0, a1, ->discard24
      remu a0, a1, ->discard27
      remu a0, a1, ->discard29
      remu a0, a1, ->discard25
      remu a0, a1, ->discard26
      remu a0, a1, ->discard28
    expect: {}
