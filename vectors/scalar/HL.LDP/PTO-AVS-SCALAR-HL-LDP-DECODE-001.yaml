id: PTO-AVS-SCALAR-HL-LDP-DECODE-001
summary: The fixed bits and the fields of HL.LDP
instruction: HL.LDP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0xe000740, s4: -91, s6: -91, t: [-7], memory: {0x740: 1ff775d4af175315 755a54ef43de1663}}
    run: hl.ldp [a7, t#1<<25], ->s4, s6
    expect: {s4: 0x155317afd475f71f, s6: 0x6316de43ef545a75}
  - name: pattern 2
    given: {a2: 13, a4: 0x34790, s7: -91, memory: {0x790: 813e33b3693f7b31 ab169ae87312c4be}}
    run: hl.ldp [a4, a2.neg<<14], ->s7, discard25
    expect: {s7: 0x317b3f69b3333e81}
  - name: pattern 3
    given: {a4: -91, s1: 0xffffffff0000076a, s5: -10, memory: {0x760: 41566eee98ff05fc 07b79ef7ff252b16}}
    run: hl.ldp [s1, s5.uw], ->discard26, a4
    expect: {a4: 0x162b25fff79eb707}
  - name: pattern 4
    given: {sp: -91, a4: 2, x1: 0x5c0, memory: {0x5d0: d1c4f9b8599b45d4 cd74b134e0c6e314}}
    run: hl.ldp [x1, a4.sw<<3], ->sp, a4
    expect: {sp: 0xd4459b59b8f9c4d1, a4: 0x14e3c6e034b174cd}
  - name: pattern 5
    given: {a2: -91, s2: 2, s5: -91, t: [24, 25, 26, 0xa10], memory: {0xa30: 5b25ab7356e5e05f 83ab0e2400c4a2ad}}
    run: hl.ldp [t#4, s2<<4], ->a2, s5
    expect: {a2: 0x5fe0e55673ab255b, s5: 0xada2c400240eab83}
  - name: pattern 6
    given: {a0: 0x4009a8, s2: -91, s5: -91, t: [24, 25, 26, -8], memory: {0x9a8: 19e3c6b8c7c31dfb 11ed6e1ba4093edf}}
    run: hl.ldp [a0, t#4<<19], ->s5, s2
    expect: {s2: 0xdf3e09a41b6eed11, s5: 0xfb1dc3c7b8c6e319}
  - name: pattern 7
    given: {a1: 11, ra: -91, s2: -91, s5: 0xb0000ac8, memory: {0xac8: bdcd3a951d568c79 69baaef65ae15dba}}
    run: hl.ldp [s5, a1.neg<<28], ->s2, ra
    expect: {ra: 0xba5de15af6aeba69, s2: 0x798c561d953acdbd}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x639, a1: -1, a2: -91, a3: -91, memory: {0x638: f5067685becc0c82 290bd82178b864ae}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00313209280e
  - name: bit 6
    run: 0x00313209285e
  - name: bit 7
    run: 0x00313209289e
  - name: bit 8
    run: 0x00313209291e
  - name: bit 9
    run: 0x003132092a1e
  - name: bit 10
    run: 0x003132092c1e
  - name: bit 16
    run: 0x00313208281e
  - name: bit 17
    run: 0x0031320b281e
  - name: bit 19
    run: 0x00313201281e
  - name: bit 22
    run: 0x00313249281e
