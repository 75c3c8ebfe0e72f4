id: PTO-AVS-SYS-HL-SSRSET-TSRC-001
summary: HL.SSRSET reads its source from the T queue
instruction: HL.SSRSET
origin: avs fill, with the model's results
cases:
- rule: An available T entry is read, and stays in its queue
  cases:
  - name: t#1
    given: {t: [0x58bf790716234fea]}
    run: BSTART.SYS FALL; hl.ssrset t#1, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x58bf790716234fea}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0]}
  - name: t#2
    given: {t: [0x523c2db27ea400f5, 0x5426abcb69bbc1c9]}
    run: BSTART.SYS FALL; hl.ssrset t#2, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x5426abcb69bbc1c9}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0]}
  - name: t#3
    given: {t: [0x46bc481fafe99e98, 0x4821b7b4385c29dd, 0x50451f59ae9f9363]}
    run: BSTART.SYS FALL; hl.ssrset t#3, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x50451f59ae9f9363}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0, 0]}
  - name: t#4
    given: {t: [0x4e24026be43b5134, 0x42dd1267705dc628, 0x475a2ac0d6f78ca0, 0x512e63318c32e66c]}
    run: BSTART.SYS FALL; hl.ssrset t#4, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x512e63318c32e66c}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0, 0, 0]}
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
    run: BSTART.SYS FALL; hl.ssrset t#1, THREAD_PTR
  - name: no t#2
    given: {t: [0x51cbdd17cc5eff03], u: [2, 2]}
    run: BSTART.SYS FALL; hl.ssrset t#2, THREAD_PTR
  - name: no t#3
    given: {t: [0x5ddf61fc1f17613a, 0x45e3ac3fe71a8c54], u: [2, 2, 2]}
    run: BSTART.SYS FALL; hl.ssrset t#3, THREAD_PTR
  - name: no t#4
    given: {t: [0x476dc00cc629d5e1, 0x5c8dbddb20894e31, 0x5d814fc7eeca991d], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; hl.ssrset t#4, THREAD_PTR
