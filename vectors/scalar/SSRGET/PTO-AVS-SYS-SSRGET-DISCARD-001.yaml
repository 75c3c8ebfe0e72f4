id: PTO-AVS-SYS-SSRGET-DISCARD-001
summary: SSRGET can discard its result
instruction: SSRGET
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Destination codes 0 and 24 to 29 write no register and push no queue
  given: {t: [1], u: [2]}
  expect: {}
  cases:
  - name: code 0
    given: {x3: 0x5850cbf87eb9cfa7}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->zero
  - name: code 24
    given: {x3: 0x507f50c8513121a4}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard24
  - name: code 25
    given: {x3: 0x469c8f2d987cb562}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard25
  - name: code 26
    given: {x3: 0x5c494bc911057f7a}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard26
  - name: code 27
    given: {x3: 0x512850da8d58d729}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard27
  - name: code 28
    given: {x3: 0x459a3dc7c0fa77e4}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard28
  - name: code 29
    given: {x3: 0x521e394ad97b12f7}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard29
- rule: A discarded read is checked all the same
  cases:
  - name: an unknown register
    run: BSTART.SYS FALL; ssrget 0x7ff, ->zero
    expect: {fault: IllegalInstruction}
