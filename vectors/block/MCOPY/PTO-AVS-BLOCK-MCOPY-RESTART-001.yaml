id: PTO-AVS-BLOCK-MCOPY-RESTART-001
summary: "MCOPY: resumption"
instruction: MCOPY
origin: avs fill, with the model's results
given: {a0: 0x10000000000, a1: 0x400, a2: 23, x3: 0x200, handled_traps: 1}
run: |
  BSTART.SYS FALL
  ssrset x3, EVBASE_ACR0
  hl.ssrset x3, EVBASE_ACR1
  ssrset x2, CORE_STATE
  BSTOP
  MCOPY [a0, a1, a2]
  sbi zero, [a1, 0]
  sbi zero, [a1, 9]
  c.movi 0, ->a0
  c.movi 1, ->a1
  c.movi 2, ->a2
  BSTART.SYS FALL
  ssrget CORE_STATE, ->x2
  ssrset zero, CORE_STATE
  hl.ssrget ECSTATE_ACR1, ->x3
  andi x3, -16, ->x3
  hl.ssrset x3, ECSTATE_ACR1
  hl.ssrget EBARG0_ACR1, ->x3
  andi x3, -16, ->x3
  hl.ssrset x3, EBARG0_ACR1
  ssrset x2, CORE_STATE
  acre 0
  MCOPY [a0, a1, a2]
cases:
- rule: The copy goes on from the step that faulted, with the operands that it first read
  tags: [after-trap, memory-bound]
  given: {x2: 2}
  cases:
  - name: its destination was out of reach
    given: {a0: 0xbf5, memory: {0x400: eafc94d7a88896e4 f2c0a10bc49b7b50 02cf1084b2691992}}
    expect: {tpc: 0x11a, a0: 0, a1: 1, a2: 2, x2: 1, x3: 16, memory: {0x400: 00, 0x409: 00, 0xbf5: eafc94d7a88896e4 f200a10bc49b7b50 02cf1084b26919}}
  - name: its source was out of reach
    given: {a0: 0x400, a1: 0xbf5, memory: {0xbf5: fa3391953adda555 9769aa2b4794fa35 c8ccad0bf62d9931}}
    expect: {tpc: 0x11a, a0: 0, a1: 1, a2: 2, x2: 1, x3: 16, memory: {0x400: fa3391953adda555 9700aa2b4794fa35 c8ccad0bf62d99, 0xbf5: 00, 0xbfe: 00}}
- rule: No copy at another address may start in its place
  tags: [after-trap, memory-bound]
  breaks: one-copy-at-a-time
  given: {a2: 1}
  cases:
  - name: 1 words on
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; MCOPY [a0, a1, a2]; BSTART.SYS FALL; acre 0; j 2; MCOPY [a0, a1, a2]
    expect: {fault: IllegalInstruction, address: 0x110, tpc: 0x200}
  - name: "-1 words on"
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; MCOPY [a0, a1, a2]; BSTART.SYS FALL; acre 0; j -2; MCOPY [a0, a1, a2]
    expect: {fault: IllegalInstruction, address: 0x108, tpc: 0x200}
