id: PTO-AVS-SYS-HL-SSRGET-DISCARD-001
summary: HL.SSRGET can discard its result
instruction: HL.SSRGET
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Destination codes 0 and 24 to 29 write no register and push no queue
  given: {t: [1], u: [2]}
  expect: {}
  cases:
  - name: code 0
    given: {x3: 0x4b335d3105e605bc}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->zero
  - name: code 24
    given: {x3: 0x44b3013f4158d26f}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard24
  - name: code 25
    given: {x3: 0x494787c87a88e409}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard25
  - name: code 26
    given: {x3: 0x56e20231c9aa96a6}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard26
  - name: code 27
    given: {x3: 0x440804347b861aa8}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard27
  - name: code 28
    given: {x3: 0x57d2c2b16059706c}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard28
  - name: code 29
    given: {x3: 0x4a64642e2622180b}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard29
- rule: A discarded read is checked all the same
  cases:
  - name: an unknown register
    run: BSTART.SYS FALL; hl.ssrget 0x7ff, ->zero
    expect: {fault: IllegalInstruction}
