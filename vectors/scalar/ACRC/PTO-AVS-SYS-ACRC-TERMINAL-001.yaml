id: PTO-AVS-SYS-ACRC-TERMINAL-001
summary: "ACRC: after requests"
instruction: ACRC
origin: avs fill, with the model's results
given: {x2: 0x1600000002, x3: 0x200, handled_traps: 1}
run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; hl.ssrset x3, EVBASE_ACR1; ssrset x2, CORE_STATE; BSTOP; BSTART.SYS FALL; acrc 0; BSTART.SYS FALL; acre 0; BSTOP
expect: {fault: BundleControl, address: 0x11e, tpc: 0x200, core_state: 0x1600000011}
cases:
- rule: The return is to the word after ACRC, where the bundle must end
  tags: [after-trap]
  cases:
  - name: BSTOP
    given: {sp: 0x400}
    expect: {tpc: 0x122, core_state: 0x1600000012}
  - name: C.BSTOP
    given: {sp: 0x400}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; hl.ssrset x3, EVBASE_ACR1; ssrset x2, CORE_STATE; BSTOP; BSTART.SYS FALL; acrc 1; BSTART.SYS FALL; acre 0; C.BSTOP
    expect: {tpc: 0x120, core_state: 0x1600000012}
  - name: L.BSTOP
    given: {sp: 0x400}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; hl.ssrset x3, EVBASE_ACR1; ssrset x2, CORE_STATE; BSTOP; BSTART.SYS FALL; acrc 2; BSTART.SYS FALL; acre 0; L.BSTOP
    expect: {tpc: 0x126, core_state: 0x1600000012}
  - name: BSTART.STD FALL
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 0
      BSTART.SYS FALL
      acre 0
      BSTART.STD FALL
    expect: {tpc: 0x122, core_state: 0x1600000012}
  - name: C.BSTART.SYS FALL
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 1
      BSTART.SYS FALL
      acre 0
      C.BSTART.SYS FALL
    expect: {tpc: 0x120, core_state: 0x1600000012}
  - name: acrc 1
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; hl.ssrset x3, EVBASE_ACR1; ssrset x2, CORE_STATE; BSTOP; BSTART.SYS FALL; acrc 2; BSTART.SYS FALL; acre 0; acrc 1
  - name: fence.i
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; hl.ssrset x3, EVBASE_ACR1; ssrset x2, CORE_STATE; BSTOP; BSTART.SYS FALL; acrc 0; BSTART.SYS FALL; acre 0; fence.i
  - name: c.movi 1, ->a0
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 1
      BSTART.SYS FALL
      acre 0
      c.movi 1, ->a0
  - name: add a0, a1, ->a2
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 2
      BSTART.SYS FALL
      acre 0
      add a0, a1, ->a2
  - name: ldi [a0, 0], ->a1
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 0
      BSTART.SYS FALL
      acre 0
      ldi [a0, 0], ->a1
  - name: sdi a1, [a0, 0]
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 1
      BSTART.SYS FALL
      acre 0
      sdi a1, [a0, 0]
  - name: fadd.fd a0, a1, ->a2
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 2
      BSTART.SYS FALL
      acre 0
      fadd.fd a0, a1, ->a2
  - name: j 8
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; hl.ssrset x3, EVBASE_ACR1; ssrset x2, CORE_STATE; BSTOP; BSTART.SYS FALL; acrc 0; BSTART.SYS FALL; acre 0; j 8
  - name: lw.add [a0], a1, ->a2
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 1
      BSTART.SYS FALL
      acre 0
      lw.add [a0], a1, ->a2
  - name: MSET [zero, zero, zero]
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 2
      BSTART.SYS FALL
      acre 0
      MSET [zero, zero, zero]
  - name: FENTRY [a0 ~ a0], sp!, 8
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 0
      BSTART.SYS FALL
      acre 0
      FENTRY [a0 ~ a0], sp!, 8
  - name: B.IOT T#1, mask=0000
    breaks: acrc-ends-bundle
    given: {sp: 0x400}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 1
      BSTART.SYS FALL
      acre 0
      B.IOT T#1, mask=0000
  - name: at a high address
    given: {tpc: 0x8000000000000000, x2: 2}
    expect: {tpc: 0x8000000000000022, core_state: 18}
- rule: A request that is refused does not close the bundle
  tags: [after-trap]
  cases:
  - name: type 3
    given: {x2: 2}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 3
      BSTART.SYS FALL
      acre 0
      c.movi 1, ->a0
    expect: {tpc: 0x11c, a0: 1, core_state: 18}
