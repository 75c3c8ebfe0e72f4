id: PTO-AVS-SYS-SSRGET-DISCARD-001
summary: SSRGET can discard its result
instruction: SSRGET
origin: avs fill, with the model's results
cases:
- rule: Destination codes 0 and 24 to 29 write no register and push no queue
  cases:
  - name: code 0
    given: {x3: 0x5850cbf87eb9cfa7, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->zero
    expect: {}
  - name: code 24
    given: {x3: 0x507f50c8513121a4, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard24
    expect: {}
  - name: code 25
    given: {x3: 0x469c8f2d987cb562, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard25
    expect: {}
  - name: code 26
    given: {x3: 0x5c494bc911057f7a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard26
    expect: {}
  - name: code 27
    given: {x3: 0x512850da8d58d729, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard27
    expect: {}
  - name: code 28
    given: {x3: 0x459a3dc7c0fa77e4, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard28
    expect: {}
  - name: code 29
    given: {x3: 0x521e394ad97b12f7, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard29
    expect: {}
  - name: zero is read afterwards
    given: {x3: 0x5e980f152e439e0e}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->zero; csel zero, zero, zero, ->t
    expect: {t: [0]}
- rule: A discarded read is checked all the same
  breaks: system-register-exists
  cases:
  - name: an unknown register
    run: BSTART.SYS FALL; ssrget 0x7ff, ->zero
    expect: {fault: IllegalInstruction}
