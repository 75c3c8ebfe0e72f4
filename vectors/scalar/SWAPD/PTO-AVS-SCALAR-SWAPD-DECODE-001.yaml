id: PTO-AVS-SCALAR-SWAPD-DECODE-001
summary: The fixed bits and the fields of SWAPD
instruction: SWAPD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0x202c54686bfcb466, s4: 0x9f8, memory: {0x9f8: 7405a4f3e13aedfa}}
    run: swapd.rl [s4], a6, ->u
    expect: {u: [0xfaed3ae1f3a40574], memory: {0x9f8: 66b4fc6b68542c20}}
  - name: pattern 2
    given: {x0: 0xaf8, x1: -91, t: [24, 0x40f8192bcdf5fbdd], memory: {0xaf8: bc2e68c597cbe014}}
    run: swapd.aq [x0], t#2, ->x1
    expect: {x1: 0x14e0cb97c5682ebc, memory: {0xaf8: ddfbf5cd2b19f840}}
  - name: pattern 3
    given: {a0: -91, x2: 0x738, x3: 0xc77299e2c90cdfee, memory: {0x738: 14fdbac2f82e9ad4}}
    run: swapd.rl [x2], x3, ->a0
    expect: {a0: 0xd49a2ef8c2bafd14, memory: {0x738: eedf0cc9e29972c7}}
  - name: pattern 4
    given: {a7: -91, s3: 0x2f867ca54571a904, s6: 0x520, memory: {0x520: 1f1fc33ff07f5b82}}
    run: swapd.rlf [s6], s3, ->a7
    expect: {a7: 0x825b7ff03fc31f1f, memory: {0x520: 04a97145a57c862f}}
  - name: pattern 5
    given: {a3: 0x3bc7576be6f0198a, a7: 0x938, s7: -91, memory: {0x938: 6e712b936bd4509f}}
    run: swapd.aqf [a7], a3, ->s7
    expect: {s7: 0x9f50d46b932b716e, memory: {0x938: 8a19f0e66b57c73b}}
  - name: pattern 6
    given: {ra: 0x5d8, s2: -91, s7: 0x6d76b550055a3ae9, memory: {0x5d8: 181dcc1db8691eb8}}
    run: swapd.aqf [ra], s7, ->s2
    expect: {s2: 0xb81e69b81dcc1d18, memory: {0x5d8: e93a5a0550b5766d}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8c8, a1: 0x28ebd086dfaa400f, a2: -91, memory: {0x8c8: 8115f13c6416763f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x3e316203
  - name: bit 4
    run: 0x3e31621b
  - name: bit 5
    run: 0x3e31622b
  - name: bit 12
    run: 0x3e31720b
  - name: bit 30
    run: 0x7e31620b
  - name: bit 31
    run: 0xbe31620b
