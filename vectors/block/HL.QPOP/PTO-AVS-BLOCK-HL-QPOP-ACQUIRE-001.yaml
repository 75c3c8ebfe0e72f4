id: PTO-AVS-BLOCK-HL-QPOP-ACQUIRE-001
summary: HL.QPOP takes the head that a push left
instruction: HL.QPOP
origin: avs fill, with the model's results
given: {a1: 3}
run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPOP a0, ->x0, s4
cases:
- rule: The head goes to RegDst0, then the number of entries left to RegDst1
  given: {a0: 0x400}
  cases:
  - name: flags clear
    given: {a2: 0x4f0ecff9673525cc, a3: 0xa91f230e372f33a2, a4: 52}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
      HL.QMT a0, ->s8
    expect: {s0: 2, s1: 1, s4: 1, s8: 3, x0: 0x4f0ecff9673525cc, x1: 0xa91f230e372f33a2}
  - name: flags e
    given: {a2: 0x55a5803f08c06bc3, a3: 0xa00c89c69ac9b2c8, a4: 15}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QPOP.e a0, ->x0, s4
      HL.QPOP.e a0, ->x1, s5
      HL.QMT a0, ->s8
    expect: {s0: 2, s1: 1, s4: 1, s8: 3, x0: 0x55a5803f08c06bc3, x1: 0xa00c89c69ac9b2c8}
  - name: flags r
    given: {a2: 0x5425d9676b32ed12, a3: 0xa6f80376bfb34042, a4: 72}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QPOP.r a0, ->x0, s4
      HL.QPOP.r a0, ->x1, s5
      HL.QMT a0, ->s8
    expect: {s0: 2, s1: 1, s4: 1, s8: 3, x0: 0x5425d9676b32ed12, x1: 0xa6f80376bfb34042}
  - name: flags er
    given: {a2: 0x51bb19723f0cb8f7, a3: 0xbbbf9a1ee831ecfd, a4: 35}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QPOP.er a0, ->x0, s4
      HL.QPOP.er a0, ->x1, s5
      HL.QMT a0, ->s8
    expect: {s0: 2, s1: 1, s4: 1, s8: 3, x0: 0x51bb19723f0cb8f7, x1: 0xbbbf9a1ee831ecfd}
  - name: to s5, s5
    given: {a2: 0x44d88300d42d9b56, a3: 0xb8802a5895972c04, a4: 47}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPOP a0, ->s5, s5
    expect: {s0: 2, s1: 1, s5: 1}
  - name: to t, t
    given: {a2: 0x503f255da6b99fc9, a3: 0xb4f95bc68662b496, a4: 23}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPOP a0, ->t, t
    expect: {s0: 2, s1: 1, t: [1, 0x503f255da6b99fc9]}
  - name: to u, t
    given: {a2: 0x558e5c1df0a69b33, a3: 0xa6bbf7382422ac7a, a4: 21}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPOP a0, ->u, t
    expect: {s0: 2, s1: 1, t: [1], u: [0x558e5c1df0a69b33]}
  - name: to a0, zero
    given: {a2: 0x4fd1cc81809c38af, a3: 0xb5890c1bad15b915, a4: 37}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPOP a0, ->a0, zero
    expect: {a0: 0x4fd1cc81809c38af, s0: 2, s1: 1}
  - name: from a suspended queue
    given: {a2: 0x4570912c5359f0e7, a3: 0xab6b09116b4cff6e, a4: 45}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QMT.s a0, ->zero
      HL.QPOP a0, ->x0, s4
    expect: {s0: 2, s1: 1, s4: 1, x0: 0x4570912c5359f0e7}
- rule: All 64 bits of the address name the queue
  given: {a2: 7}
  expect: {s0: 2, x0: 7}
  cases:
  - name: a random address
    given: {a0: 0x5da5176067d9e205}
  - name: its complement
    given: {a0: 0xa25ae89f98261dfa}
