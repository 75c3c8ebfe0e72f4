id: PTO-AVS-SYS-SSRGET-ACCESS-001
summary: "SSRGET: directions"
instruction: SSRGET
origin: avs fill, with the model's results
rule: A read-only register cannot be written, nor a write-only one read
breaks: system-register-readable
expect: {fault: IllegalInstruction}
cases:
- name: EOIEI_ACR0
  given: {a0: 1, a1: 2}
  run: BSTART.SYS FALL; ssrget EOIEI_ACR0, ->a1
- name: nothing is pushed
  run: BSTART.SYS FALL; ssrget EOIEI_ACR0, ->t
