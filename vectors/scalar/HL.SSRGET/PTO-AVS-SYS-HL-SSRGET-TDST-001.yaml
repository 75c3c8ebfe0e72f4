id: PTO-AVS-SYS-HL-SSRGET-TDST-001
summary: HL.SSRGET pushes its result to the T queue
instruction: HL.SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->t
cases:
- rule: The result becomes t#1, and a full queue loses its oldest entry
  cases:
  - name: onto 0 entries
    given: {x3: 0x49606a18dabf139c}
    expect: {t: [0x49606a18dabf139c]}
  - name: onto 1 entries
    given: {x3: 0x5f2e7815ce3f9251, t: [97], u: [46]}
    expect: {t: [0x5f2e7815ce3f9251, 97]}
  - name: onto 2 entries
    given: {x3: 0x544639ab7c36b33d, t: [17, 16], u: [45, 83]}
    expect: {t: [0x544639ab7c36b33d, 17, 16]}
  - name: onto 3 entries
    given: {x3: 0x5f2f92bb8b14225f, t: [51, 17, 26], u: [76, 68, 61]}
    expect: {t: [0x5f2f92bb8b14225f, 51, 17, 26]}
  - name: onto 4 entries
    given: {x3: 0x44dc37721d440c98, t: [36, 38, 2, 30], u: [7, 42, 54, 18]}
    expect: {t: [0x44dc37721d440c98, 36, 38, 2]}
- rule: The next instruction sees the new entry
  cases:
  - name: read at once
    given: {x3: 0x5dc2174c646a32c9}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->t; csel zero, zero, t#1, ->a2
    expect: {a2: 0x5dc2174c646a32c9, t: [0x5dc2174c646a32c9]}
