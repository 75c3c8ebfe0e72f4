id: AVS-LD-UMAX-HIDDEN-STATE-001
summary: LD.UMAX among system registers and a reservation
instruction: LD.UMAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a4: 0x4e0, x0: 0x52fa1d4337b45ecf, x1: -91, memory: {0x4e0: 27ae42352c7a0d50}}
run: ld.umax.aqf [a4], x0, ->x1
expect: {x1: 0x500d7a2c3542ae27, memory: {0x4e0: cf5eb437431dfa52}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7ddc20ddfec75234, GLOBAL_PTR: 0xb952b60c3c51aab0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x980640561049d8b9, ETEMP_ACR0: 0x1e02476f0f4dcae0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
