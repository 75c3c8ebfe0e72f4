id: PTO-AVS-SYS-C-SSRGET-TIME-001
summary: "C.SSRGET: time"
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: It reads the TIME that SSRGET does, which never runs backwards
run: BSTART.SYS FALL; c.movi 7, ->t; ssrget TIME, ->a0; c.ssrget TIME, ->t; ssrget TIME, ->a1; cmp.geu t#1, a0, ->a2; cmp.geu a1, t#1, ->a3
expect: {a0: any, a1: any, a2: 1, a3: 1, t: [any, 7]}
cases:
- name: in ring 0
- name: in ring 2
  given: {ring: 2}
