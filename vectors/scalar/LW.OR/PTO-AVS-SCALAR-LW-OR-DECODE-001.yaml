id: PTO-AVS-SCALAR-LW-OR-DECODE-001
summary: The fixed bits and the fields of LW.OR
instruction: LW.OR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0xca771ee67de47beb, a7: -91, t: [24, 25, 26, 0x730], memory: {0x730: d01e053c}}
    run: lw.or.aqf [t#4], a1, ->a7
    expect: {a7: 0x3c051ed0, memory: {0x730: fb7fe57d}}
  - name: pattern 2
    given: {a7: 0x978, x2: 0x531522752e2ae408, memory: {0x978: ca6104ce}}
    run: lw.or [a7], x2, ->discard28
    expect: {memory: {0x979: e52eee}}
  - name: pattern 3
    given: {s0: 0xe4a85ea898c567b0, s5: 0x7e0, x2: -91, memory: {0x7e0: 3f988ef6}}
    run: lw.or.rlf [s5], s0, ->x2
    expect: {x2: 0xfffffffff68e983f, memory: {0x7e0: bfffcffe}}
  - name: pattern 4
    given: {a7: -91, x0: 0x748, t: [0x76ca31c784fb25af], memory: {0x748: 09c80d92}}
    run: lw.or.aqrl [x0], t#1, ->a7
    expect: {a7: 0xffffffff920dc809, memory: {0x748: afedff96}}
  - name: pattern 5
    given: {s3: 0x654, s8: -91, x1: 0xe68adc263ace191f, memory: {0x654: 6aa17002}}
    run: lw.or.rl [s3], x1, ->s8
    expect: {s8: 0x270a16a, memory: {0x654: 7fb9fe3a}}
  - name: pattern 6
    given: {a4: -91, a5: 0x57c, s1: 0xc37a927ba81b2f85, memory: {0x57c: bca306fe}}
    run: lw.or.aqf [a5], s1, ->a4
    expect: {a4: 0xfffffffffe06a3bc, memory: {0x57c: bdaf1f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x738, a1: 0x251c3c2444ad4837, a2: -91, memory: {0x738: bb1f1564}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x2c312203
  - name: bit 5
    run: 0x2c31222b
  - name: bit 6
    run: 0x2c31224b
  - name: bit 12
    run: 0x2c31320b
  - name: bit 31
    run: 0xac31220b
