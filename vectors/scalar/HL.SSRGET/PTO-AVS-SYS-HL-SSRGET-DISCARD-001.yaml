id: PTO-AVS-SYS-HL-SSRGET-DISCARD-001
summary: HL.SSRGET can discard its result
instruction: HL.SSRGET
origin: avs fill, with the model's results
cases:
- rule: Destination codes 0 and 24 to 29 write no register and push no queue
  cases:
  - name: code 0
    given: {x3: 0x4b335d3105e605bc, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->zero
    expect: {}
  - name: code 24
    given: {x3: 0x44b3013f4158d26f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard24
    expect: {}
  - name: code 25
    given: {x3: 0x494787c87a88e409, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard25
    expect: {}
  - name: code 26
    given: {x3: 0x56e20231c9aa96a6, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard26
    expect: {}
  - name: code 27
    given: {x3: 0x440804347b861aa8, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard27
    expect: {}
  - name: code 28
    given: {x3: 0x57d2c2b16059706c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard28
    expect: {}
  - name: code 29
    given: {x3: 0x4a64642e2622180b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard29
    expect: {}
  - name: zero is read afterwards
    given: {x3: 0x5455443bf32ca760}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->zero; csel zero, zero, zero, ->t
    expect: {t: [0]}
- rule: A discarded read is checked all the same
  breaks: system-register-exists
  cases:
  - name: an unknown register
    run: BSTART.SYS FALL; hl.ssrget 0x7ff, ->zero
    expect: {fault: IllegalInstruction}
