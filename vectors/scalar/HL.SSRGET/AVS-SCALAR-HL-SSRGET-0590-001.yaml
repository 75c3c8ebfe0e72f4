id: AVS-SCALAR-HL-SSRGET-0590-001
summary: HL.SSRGET in 0.59.0
instruction: HL.SSRGET
origin: avs fill, with the model's results
from: 0.59.0
rule: THREAD_ID is the number of the PE, in every ring
given: {a0: -91}
run: BSTART.SYS FALL; hl.ssrget THREAD_ID, ->a0; BSTOP
expect: {a0: 0}
cases:
- name: the first PE, in ring 0
- name: the first PE, in ring 1
  given: {ring: 1}
- name: the first PE, in ring 2
  given: {ring: 2}
- name: the first PE, in ring 15
  given: {ring: 15}
