id: PTO-AVS-SYS-SSRSWAP-DISCARD-001
summary: SSRSWAP can discard its result
instruction: SSRSWAP
origin: avs fill, with the model's results
cases:
- rule: Destination codes 0 and 24 to 29 write no register and push no queue
  cases:
  - name: code 0
    given: {a0: 0x407bf4ad2b106058, x3: 0x5681dc5a23cb57d1, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->zero; ssrget THREAD_PTR, ->x2
    expect: {x2: 0x407bf4ad2b106058}
  - name: code 24
    given: {a0: 0x59733c969f687cfa, x3: 0x4b9da5683a88d73b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->discard24; ssrget THREAD_PTR, ->x2
    expect: {x2: 0x59733c969f687cfa}
  - name: code 25
    given: {a0: 0x4ebafe4198d3b68e, x3: 0x46adf9ae2beb7f93, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->discard25; ssrget THREAD_PTR, ->x2
    expect: {x2: 0x4ebafe4198d3b68e}
  - name: code 26
    given: {a0: 0x5dd99bef2d9829a3, x3: 0x48374ab688f0b451, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->discard26; ssrget THREAD_PTR, ->x2
    expect: {x2: 0x5dd99bef2d9829a3}
  - name: code 27
    given: {a0: 0x444e07444df11ade, x3: 0x49292b13e7ebd45b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->discard27; ssrget THREAD_PTR, ->x2
    expect: {x2: 0x444e07444df11ade}
  - name: code 28
    given: {a0: 0x42502648d6beb942, x3: 0x5720181cd3fa470c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->discard28; ssrget THREAD_PTR, ->x2
    expect: {x2: 0x42502648d6beb942}
  - name: code 29
    given: {a0: 0x4363f31904e35745, x3: 0x5f818d093461510e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->discard29; ssrget THREAD_PTR, ->x2
    expect: {x2: 0x4363f31904e35745}
  - name: zero is read afterwards
    given: {a0: 0x5be3d616170b4d8d, x3: 0x5f8fd6fde7f1fea0}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->zero; csel zero, zero, zero, ->t
    expect: {t: [0]}
- rule: A discarded read is checked all the same
  breaks: system-register-exists
  cases:
  - name: an unknown register
    run: BSTART.SYS FALL; ssrswap a0, 0x7ff, ->zero
    expect: {fault: IllegalInstruction}
