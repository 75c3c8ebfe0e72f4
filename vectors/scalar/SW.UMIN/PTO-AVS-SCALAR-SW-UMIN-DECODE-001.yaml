id: PTO-AVS-SCALAR-SW-UMIN-DECODE-001
summary: The fixed bits and the fields of SW.UMIN
instruction: SW.UMIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0x9f0, s6: 0x5d0f63fb, memory: {0x9f0: a7ce1d66}}
    run: sw.umin.rl [s2], s6
    expect: {memory: {0x9f0: fb630f5d}}
  - name: pattern 2
    given: {ra: 0x53dad550, x0: 0x9a4, memory: {0x9a4: 751b6260}}
    run: sw.umin.rlf [x0], ra
    expect: {memory: {0x9a4: 50d5da53}}
  - name: pattern 3
    given: {a5: 0x6b25a057, s8: 0x534, memory: {0x534: 23631b70}}
    run: sw.umin.rl [s8], a5
    expect: {memory: {0x534: 57a0256b}}
  - name: pattern 4
    given: {a2: 0x448, u: [28, 29, 30, 0x6539af82], memory: {0x448: d180916b}}
    run: sw.umin.f [a2], u#4
    expect: {memory: {0x448: 82af3965}}
  - name: pattern 5
    given: {s5: 0x539676df, t: [24, 25, 26, 0x8cc], memory: {0x8cc: 350b9d58}}
    run: sw.umin.f [t#4], s5
    expect: {memory: {0x8cc: df769653}}
  - name: pattern 6
    given: {ra: 0xa90, s1: 0x44f5f025, memory: {0xa90: 2ae3cb59}}
    run: sw.umin [ra], s1
    expect: {memory: {0xa90: 25f0f544}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x624, a1: 0x48fb3822, memory: {0x624: 31dea957}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x72313003
  - name: bit 5
    run: 0x7231302b
  - name: bit 6
    run: 0x7231304b
  - name: bit 7
    run: 0x7231308b
  - name: bit 8
    run: 0x7231310b
  - name: bit 9
    run: 0x7231320b
  - name: bit 10
    run: 0x7231340b
  - name: bit 11
    run: 0x7231380b
  - name: bit 13
    run: 0x7231100b
  - name: bit 14
    run: 0x7231700b
  - name: bit 26
    run: 0x7631300b
  - name: bit 31
    run: 0xf231300b
